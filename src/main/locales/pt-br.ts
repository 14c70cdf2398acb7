import type { Texts } from './en.ts';

export const ptBR: Texts = {
  status: {
    stopped: 'Parado',
    connecting: 'Conectando…',
    running: 'Em execução',
    connected: 'Conectado',
    problem: 'Requer atenção',
  },
  start: 'Iniciar',
  stop: 'Parar',
  copyConnectUrl: 'Copiar URL de conexão do ChatGPT',
  copyTunnelId: 'Copiar ID do túnel para o ChatGPT',
  copyUnreachableUrl: 'Copiar URL (o ChatGPT não a alcança)',
  addProject: 'Adicionar projeto…',
  discussions: {
    mode: (mode) => `Discussões: ${mode}`,
    modes: { off: 'Desativado', read: 'Somente leitura', write: 'Ler e salvar' },
    locked: (name) => `Definido por ${name}`,
    saveClipboard: 'Salvar área de transferência como discussão…',
  },
  launchAtLogin: 'Abrir ao iniciar a sessão',
  open: 'Abrir o Steward',
  quit: 'Sair do Steward',
  outage: {
    title: 'O Steward não está conectado',
    body: 'Ele está inacessível há dois minutos. Abra o Steward para ver o motivo.',
  },
  newGrant: {
    title: (name) => `${name} fez login`,
    body: 'Agora ele pode usar o Steward. Se não foi você, troque a senha do proprietário na tela Acesso.',
  },
  cannotStart: 'O Steward não consegue iniciar',
  failed: 'O Steward não conseguiu fazer isso',
};
