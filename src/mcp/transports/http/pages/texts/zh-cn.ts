import { html } from 'hono/html';
import type { Texts } from './en.ts';

export const zhCN: Texts = {
  consent: {
    title: (client) => html`允许 ${client} 使用你的项目？`,
    returns: (host) => html`完成后将返回 ${host}。`,
    remote: '名称由客户端自行填写。请仅在你刚刚亲自发起这次登录时继续。',
    local: '这是本设备上的一个程序，名称由它自行填写。请仅在你刚刚亲自发起这次登录时继续。',
    permissions: '它将可以',
    projects: '仅限这些项目',
    noProjects: '还没有登记任何项目。请先在 Steward 中添加，再重新连接。',
    password: '所有者密码',
    passwordHint: '可在 Steward 的“访问权限”页面复制，也可在状态文件夹的 owner-access.txt 中找到。',
    allowAll: '允许访问所有项目',
    allowChosen: '允许访问所选项目',
    choose: '选择项目…',
    deny: '拒绝',
  },
  scopes: {
    'governance:read': ['读取决策和待办事项', '每个连接都需要此权限。'],
    'discussion:read': ['读取已保存的讨论', '保存在项目中的对话。'],
    'discussion:write': ['保存和编辑讨论', '会在项目中写入文件，需同时允许读取讨论。'],
    'source:read': ['读取源文件和 git 历史', '仅限共享了源代码的项目。'],
    'memory:write': ['写入记忆笔记', '仅限已开启此功能的项目。'],
    'commands:run': ['在你的电脑上运行命令', '仅限已开启此功能的项目，需同时允许读取源文件。'],
  },
  slips: {
    wrong_password: '所有者密码不正确。请重新复制后再试。',
    no_scope: '请至少勾选一项权限及其所需的权限。',
    no_project: '请至少勾选一个项目。',
  },
  notices: {
    expired: {
      title: '这次登录已失效',
      remedy:
        '它已完成、已超过十分钟，或是在另一个浏览器中发起的。请允许此网站使用 Cookie，然后从客户端重新连接。',
    },
    refused: { title: '无法开始这次登录', remedy: '请从客户端中移除 Steward，然后重新添加。' },
    busy: { title: '尝试次数过多', remedy: '请等待一分钟，然后重新加载此页面。' },
  },
  citation: {
    title: '这是私有文档',
    where: '可以在共享它的电脑上用 Steward 查看。',
    open: '在 Steward 中打开',
  },
};
