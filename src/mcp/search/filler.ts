/** Words that shape a question and say nothing of its subject. */
export const fillerWords: ReadonlySet<string> = new Set(
  `
  a about all an and any are as at be been being by can could did do does doing for from had has have how i if in
  into is it its me my of on or our please should so still than that the their them then there these they this
  those to us was we were what when where whether which who whom whose why will with would you your
  s t re ve ll d don didn doesn isn
  aren wasn weren won shouldn not also just really ever again now currently today instead rather must might
  choose chose chosen decide decided decision decisions find show tell explain remind
  use used uses using pick picked go went get got happen happens happened reason reasons behind

  为什么 为何 什么 怎么 怎样 怎么样 如何 哪 哪个 哪些 哪里 谁 是否 是不是 有没有 多少 我 我们 你 你们 这 这个 这些 那 那个
  的 了 吗 呢 吧 啊 是 在 有 和 与 或 把 被 要 会 还 都 就 也 为 请 请问 关于 当时 当初 现在 一下 决定 决策 选择
  不 不用 不是 不能 没有 用 使用 采用 选 选用 能 可以 需要 应该 还是 而 而不是 目前 时候 原因 怎么办 到底

  なぜ どう どうして どの どれ どこ 何 なに いつ は が を に の と で も へ か から です ます ですか ました した して する た
  について ない ません なかった いる いま ている てい って こと 理由 使う 使い 使って 選んだ

  por que porque qual quais como quando onde o os um uma de da dos das em na nos nas para com e ou foi é
  quê no ao se não nós são está usamos usar escolhemos decidimos sobre ainda
  `
    .trim()
    .split(/\s+/),
);
