import type { DecisionStatus } from './record.ts';

// The words that records use, in English, Chinese, Japanese and Portuguese, as `foldWords` leaves them.

/** Lower case, without Latin accents, and with full-width forms made narrow. */
export function foldWords(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize()
    .toLowerCase();
}

function table<Key extends string>(rows: ReadonlyArray<[Key, ...string[]]>): Map<string, Key> {
  return new Map(
    rows.flatMap(([key, ...lists]) =>
      lists
        .join(', ')
        .split(', ')
        .map((word) => [word, key]),
    ),
  );
}

export type Label =
  | 'id'
  | 'title'
  | 'status'
  | 'date'
  | 'updated'
  | 'replacedBy'
  | 'replaces'
  | 'decision'
  | 'why'
  | 'context'
  | 'aside'
  | 'links'
  | 'header'
  | 'blocking'
  | 'decisionNeeded'
  | 'done';

/** What a heading, a front-matter key, a table cell or the words before a colon announce. */
export const labels = table<Label>([
  ['id', 'id'],
  ['title', 'title', '标题, 標題', 'タイトル, 題名', 'titulo'],
  [
    'status',
    'status, state, adr status, decision status, current status, status history',
    '状态, 狀態, 当前状态, 决策状态',
    'ステータス, 状態, ステイタス',
    'estado, situacao, status da decisao',
  ],
  [
    'date',
    'date, decision date, date decided, decided, decided on, date accepted, created, created at, created on',
    'creation date, date created',
    '日期, 决策日期, 创建日期, 时间, 创建时间, 决策时间',
    '日付, 決定日, 作成日, 日時, 承認日',
    'data, data da decisao, criado em, data de criacao',
  ],
  [
    'updated',
    'updated, last updated, last modified',
    '更新日期, 最后更新',
    '更新日, 最終更新日',
    'atualizado em',
  ],
  [
    'replacedBy',
    'superseded by, superceded by, superseeded by, supersededby, replaced by, invalidated by, obsoleted by',
    '被取代, 被替代, 取代者, 替代者',
    '後継, 置き換え先',
    'substituido por, substituida por',
  ],
  [
    'replaces',
    'supersedes, supercedes, superseeds, replaces, invalidates, obsoletes',
    '取代, 替代',
    '置き換え元, 置き換え対象',
    'substitui',
  ],
  [
    'decision',
    'decision, decisions, the decision, decision outcome, outcome, decision made, chosen option, resolution',
    'proposal, proposed solution, proposed decision, solution, decision and rationale, what',
    '决策, 决定, 決策, 决策结果, 决策内容, 结论, 最终决策',
    '決定, 決定事項, 決定内容, 意思決定, 決定結果, 結論',
    'decisao, decisoes, resultado da decisao, decisao tomada',
  ],
  [
    'why',
    'why, rationale, reason, reasons, reasoning, justification, argument, decision rationale',
    'scientific or technical rationale',
    '理由, 原因, 依据, 决策理由, 决策依据',
    '根拠, 決定理由, 選定理由, 採用理由',
    'justificativa, justificativas, motivo, motivos, razao, por que',
  ],
  [
    'context',
    'context, context and problem statement, background, problem, problem statement, motivation, issue',
    '背景, 上下文, 问题, 背景与问题, 背景和问题, 背景与问题陈述',
    'コンテキスト, コンテクスト, 文脈, 経緯, 課題, 背景と課題',
    'contexto, problema, contexto e problema, contexto e declaracao do problema, motivacao',
  ],
  [
    'aside',
    'consequences, positive consequences, negative consequences, confirmation, alternatives',
    '后果, 影响, 备选方案',
    '影響, 代替案',
    'consequencias, alternativas',
  ],
  [
    'links',
    'links, related, related decisions, related adrs, more information, references',
    '相关, 链接, 相关决策, 关联',
    '関連, リンク, 関連adr',
    'relacionados, referencias',
  ],
  [
    'header',
    'metadata, meta, summary, details, header, overview',
    '元数据, 元信息, 基本信息, 概要',
    'メタデータ, メタ情報, 基本情報',
    'metadados, resumo',
  ],
  [
    'blocking',
    'blocking, blocker, blockers',
    '阻塞, 阻塞项',
    'ブロッカー',
    'bloqueante, bloqueantes, bloqueador, bloqueadores',
  ],
  ['decisionNeeded', 'human decision needed, decision needed'],
  [
    'done',
    'done, completed, resolved, closed, finished, cancelled',
    '已完成, 完成, 已解决',
    '完了, 対応済み, 解決済み',
    'feito, feitos, feitas, concluido, concluidos, concluidas, resolvido, resolvidos, resolvidas',
  ],
]);

/** A heading that goes on in the record's own words, such as "Why we chose Postgres". */
export const givesReason = /^(?:why (?:we chose|this)|rationale (?:for|and))\b/;

export const statusWords = table<DecisionStatus>([
  [
    'active',
    'active, accepted, approved, adopted, agreed, decided, implemented, final, done, completed, amended',
    '已接受, 接受, 已采纳, 采纳, 已采用, 已批准, 已通过, 通过, 已实施, 已实现, 已决定, 已确认, 生效, 已生效, 已採納',
    '完成, 已完成',
    '承認, 採用, 採択, 受理, 受諾, 決定, 確定, 有効, 実装済, 完了',
    'aceito, aceita, aceite, aprovado, aprovada, adotado, adotada, ativo, ativa, vigente',
    'implementado, implementada, decidido, decidida, concluido, concluida',
  ],
  [
    'proposed',
    'proposed, proposal, draft, pending, review, in review, under review, under discussion, in discussion',
    'rfc, open, awaiting',
    '提议, 已提议, 提議, 草案, 草稿, 待定, 待审, 待评审, 待批准, 讨论中, 评审中',
    '提案, 検討中, 下書き, ドラフト, レビュー中, 承認待ち, 議論中',
    'proposto, proposta, rascunho, pendente, em revisao, em analise, em discussao',
  ],
  [
    'superseded',
    'superseded, superceded, superseeded, replaced',
    '已取代, 已被取代, 被取代, 已替代, 已被替代, 被替代',
    '置換, 置き換え',
    'substituido, substituida, superado, superada, suplantado, suplantada',
  ],
  ['invalidated', 'invalidated', '已失效, 失效', '無効', 'invalidado, invalidada'],
  [
    'rejected',
    'rejected, declined, withdrawn, abandoned, not accepted',
    '已拒绝, 拒绝, 已否决, 否决, 已撤回',
    '却下, 否認, 棄却, 不採用, 否決, 取り下げ, 撤回',
    'rejeitado, rejeitada, recusado, recusada',
  ],
  [
    'deprecated',
    'deprecated, obsolete, retired',
    '已弃用, 弃用, 已废弃, 废弃, 已废止, 已过时, 已棄用',
    '非推奨, 廃止',
    'obsoleto, obsoleta, depreciado, depreciada, deprecado, deprecada, descontinuado, descontinuada',
  ],
]);

/** Phrases that name a successor or a predecessor. The first group holds the other record. */
export const replacementPhrases: ReadonlyArray<['replacedBy' | 'replaces', RegExp]> = [
  ['replacedBy', /\b(?:super[sc]ee?ded|replaced|obsoleted|invalidated)\b.{0,30}?\b(?:by|with)\b(.*)/],
  ['replacedBy', /\b(?:deprecated by|in favou?r of)\b(.*)/],
  ['replacedBy', /\b(?:substituid|superad|suplantad)[ao]\b.{0,30}?\b(?:por|pel[ao])\b(.*)/],
  ['replacedBy', /已?[被由](.*?)所?(?:取代|替代|替换|代替)/],
  ['replacedBy', /(\uE000\d+\uE001|adr[- ]?\d+) ?(?:によって|により|で|に) ?(?:置き?換|廃止|上書き)/],
  ['replaces', /\b(?:super[sc]edes|superseeds|superseding|replaces|obsoletes|invalidates|substitui)\b(.*)/],
  ['replaces', /(?:取代|替代)了?(.*)/],
  ['replaces', /(\uE000\d+\uE001|adr[- ]?\d+) ?を ?(?:置き?換|廃止|上書き)/],
];

/** What may stand before such a phrase when it speaks of the whole record. */
export const thisRecord =
  /^(?:[^\p{L}\uE000]|\b(?:this|it|adr|decision|record|document|proposal|note|warning|important|is|was|has|been|now|later|since|fully|entirely|largely|e?st[ae]|decisao|foi)\b|[本此该]|この|决策|決定|记录|文档?|已|は)*$/u;

/** Words that make such a phrase a plan or a denial. */
export const notYet = /\b(?:not|never|will|would|may|might|could|to be|if|once|when|nao|sera)\b|[不未将若]/;

/** "The caching rule of ADR-3" and "ADR-3 的缓存规则" name a piece of a record. */
export const pieceOfRecord =
  /\b(?:of|in|from|d[ao]) (?:\uE000|adr)|[\uE001\d] ?(?:['’]s|[的中の]|(?:for|where|insofar|regarding|only|n[ao]s?|quanto)\b)/;

/** How a field says that it is empty. */
export const nothing =
  /^[^\p{L}\p{N}\uE000(]*(?:(?:none|nothing|n\/a|nenhuma?|nada)\b|无|暂无|なし|(?<=[-–—] ?)\(|$)/iu;

/** What follows these words is related to a record, and not replaced by it. */
export const merelyRelated = /\b(?:amends|extends|refines|complements|see also|related)\b/;

/** Words that limit a replacement to a part of a record. */
export const inPart =
  /\b(?:part(?:ly|ial|ially|s)?|portions?|sections?|clauses?|mostly|except|parcial(?:mente)?|parte)\b|§|部分|一部|决策 ?\d|決定 ?\d|\bdecisions? \d\b/;
