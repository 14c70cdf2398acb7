import type { Texts } from './en.ts';

export const zhCN: Texts = {
  status: {
    stopped: '已停止',
    connecting: '正在连接…',
    running: '运行中',
    connected: '已连接',
    problem: '需要处理',
  },
  start: '启动',
  stop: '停止',
  copyConnectUrl: '复制 ChatGPT 连接地址',
  copyTunnelId: '复制 ChatGPT 所需的隧道 ID',
  copyUnreachableUrl: '复制地址（ChatGPT 无法访问）',
  addProject: '添加项目…',
  discussions: {
    mode: (mode) => `讨论：${mode}`,
    modes: { off: '关闭', read: '只读', write: '读取并保存' },
    locked: (name) => `由 ${name} 设定`,
    saveClipboard: '将剪贴板保存为讨论…',
  },
  launchAtLogin: '登录时启动',
  open: '打开 Steward',
  quit: '退出 Steward',
  outage: { title: 'Steward 未连接', body: '已有两分钟无法访问。请打开 Steward 查看原因。' },
  newGrant: {
    title: (name) => `${name} 已登录`,
    body: '它现在可以使用 Steward。如果不是你本人操作，请在“访问权限”页面更换所有者密码。',
  },
  cannotStart: 'Steward 无法启动',
  failed: 'Steward 未能完成此操作',
};
