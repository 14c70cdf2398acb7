import { html } from 'hono/html';
import type { Texts } from './en.ts';

export const ptBR: Texts = {
  consent: {
    title: (client) => html`Permitir que ${client} use seus projetos?`,
    returns: (host) => html`Depois, você volta para ${host}.`,
    remote: 'O cliente escolheu o próprio nome. Continue só se você mesmo acabou de iniciar este login.',
    local:
      'É um programa neste dispositivo, que escolheu o próprio nome. Continue só se você mesmo acabou de iniciar este login.',
    permissions: 'Ele poderá',
    projects: 'Nestes projetos',
    noProjects: 'Ainda não há projetos. Adicione um no Steward e conecte de novo.',
    password: 'Senha do proprietário',
    passwordHint: 'Copie-a em Acesso, no Steward, ou do arquivo owner-access.txt na pasta de estado.',
    allowAll: 'Permitir em todos os projetos',
    allowChosen: 'Permitir nos projetos escolhidos',
    choose: 'Escolher projetos…',
    deny: 'Negar',
  },
  scopes: {
    'governance:read': ['Ler decisões e pendências', 'Toda conexão precisa disto.'],
    'discussion:read': ['Ler discussões salvas', 'As conversas guardadas nos seus projetos.'],
    'discussion:write': [
      'Salvar e editar discussões',
      'Grava arquivos nos seus projetos. Exige também a leitura.',
    ],
    'source:read': ['Ler o código-fonte e o histórico do git', 'Só nos projetos que compartilham o código.'],
    'memory:write': ['Gravar notas de memória', 'Só onde você ativou isso.'],
    'commands:run': [
      'Executar comandos no seu computador',
      'Só onde você ativou isso. Exige também a leitura do código.',
    ],
  },
  slips: {
    wrong_password: 'Essa não é a senha do proprietário. Copie-a de novo e tente outra vez.',
    no_scope: 'Marque pelo menos uma permissão, com as que ela exige.',
    no_project: 'Marque pelo menos um projeto.',
  },
  notices: {
    expired: {
      title: 'Este login não está mais aberto',
      remedy:
        'Ele foi concluído, passou de dez minutos ou começou em outro navegador. Permita cookies neste site e conecte de novo pelo seu cliente.',
    },
    refused: {
      title: 'Não é possível iniciar este login',
      remedy: 'Remova o Steward do seu cliente e adicione-o de novo.',
    },
    busy: { title: 'Tentativas demais', remedy: 'Espere um minuto e recarregue esta página.' },
  },
  citation: {
    title: 'Este documento é privado',
    where: 'O Steward pode mostrá-lo no computador que o compartilha.',
    open: 'Abrir no Steward',
  },
};
