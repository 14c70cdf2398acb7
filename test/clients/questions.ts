/** A question, the sample project that answers it, and the ID of the record that does. Model-labelled. */
export type Question = [question: string, project: string, id: string];

const govuk = 'adr-tools-govuk';
const madr = 'adr-madr';
const probe = 'adr-chinese';

/** Written before any ranking was seen; the ranking was then tuned on them. */
export const tuningQuestions: Question[] = [
  ['Why did we choose AWS as our hosting provider?', govuk, 'ADR-0002'],
  ['Do we run Puppet with a master or masterless?', govuk, 'ADR-0006'],
  ['What happens to signed certificates if we lose the Puppetmaster?', govuk, 'ADR-0007'],
  ['How do we bootstrap a brand new environment?', govuk, 'ADR-0009'],
  ['Are we migrating applications step by step or switching over all at once?', govuk, 'ADR-0011'],
  ['Should security group rules be inline or separate resources?', govuk, 'ADR-0012'],
  ['How do launch configuration changes reach instances that are already running?', govuk, 'ADR-0014'],
  ['Why are we using a managed service for MySQL and PostgreSQL?', govuk, 'ADR-0018'],
  ['Where is SSL terminated and who renews the certificates?', govuk, 'ADR-0021'],
  ['Why did we get rid of the nginx proxy in front of Elasticsearch?', govuk, 'ADR-0022'],
  ['Where do we keep sensitive data such as database passwords?', govuk, 'ADR-0023'],
  ['How do we pick which Ubuntu image a machine starts from?', govuk, 'ADR-0024'],
  ['Which Redis does Rummager use now?', govuk, 'ADR-0029'],
  ['What replaced the NFS share for uploaded assets?', govuk, 'ADR-0030'],
  ['Why did the IP addresses for staging and production have to change?', govuk, 'ADR-0033'],
  ['What did we decide about moving off MongoDB?', govuk, 'ADR-0038'],
  ['How do we avoid being flagged as a phishing site?', govuk, 'ADR-0039'],
  ['Which license is the project released under?', madr, 'ADR-0001'],
  ["Why don't the headings contain a number?", madr, 'ADR-0002'],
  ['What is the naming pattern for the files?', madr, 'ADR-0005'],
  ['How can I group hundreds of records into categories?', madr, 'ADR-0010'],
  ['Should bullet lists use hyphens or asterisks?', madr, 'ADR-0011'],
  ['How are placeholders marked in the template?', madr, 'ADR-0012'],
  ['Can I write an argument that is neither a pro nor a con?', madr, 'ADR-0014'],
  ['Why did we stop caching prices?', 'steward-v3', 'M-0004'],
  ['When does follow-up start for a patient?', 'stepwise-r-v3', 'M-0003'],
  ['为什么探针主体不使用 Java Agent？', probe, 'ADR-0001'],
  ['为什么核心模块要编译成 Java 8？', probe, 'ADR-0003'],
  ['在 Folia 上定时任务是怎么调度的？', probe, 'ADR-0004'],
  ['我们是如何获取 TPS 的？', probe, 'ADR-0005'],
  ['不同平台需要分别发布不同的 jar 吗？', probe, 'ADR-0006'],
  ['我们为什么不用数据库？', probe, 'ADR-0007'],
  ['火焰图是自己做还是用现成的工具？', probe, 'ADR-0008'],
  ['代理端会汇总各个后端的数据吗？', probe, 'ADR-0009'],
  ['引入新的依赖有什么规定？', probe, 'ADR-0010'],
  ['怎么监控插件发出的 HTTP 请求？', probe, 'ADR-0012'],
  ['api 模块为什么从 Kotlin 改成了 Java？', probe, 'ADR-0013'],
  ['为什么现在不能写入背包物品？', probe, 'ADR-0017'],
  ['订单服务现在是怎么部署的？', 'steward-v3', 'M-0003'],
  ['缺失的数据是怎么处理的？', 'stepwise-r-v3', 'M-0002'],
];

/** Written after the tuning, and never used for it. */
export const heldOutQuestions: Question[] = [
  ['Do our Terraform modules live in this repo or in their own?', govuk, 'ADR-0005'],
  ['How do we share provisioning scripts between different kinds of instance?', govuk, 'ADR-0013'],
  ['Why did we buy a domain that has no public records?', govuk, 'ADR-0016'],
  ['What became of the Stagecraft database server?', govuk, 'ADR-0020'],
  ['How does a build get from integration to staging?', govuk, 'ADR-0032'],
  ['Why does Bouncer accept unencrypted traffic?', govuk, 'ADR-0035'],
  ['How does the load balancer know that an app is alive?', govuk, 'ADR-0037'],
  ['How is the table of contents generated?', madr, 'ADR-0004'],
  ['Where do I say who was asked for their opinion and who was kept informed?', madr, 'ADR-0015'],
  ['Why did we ever go with Kubernetes?', 'steward-v3', 'M-0001'],
  ['想给某个方法插桩应该用什么框架？', probe, 'ADR-0002'],
  ['探针加载之前的启动耗时怎么统计？', probe, 'ADR-0011'],
  ['以后想换一个 JSON 库方便吗？', probe, 'ADR-0014'],
  ['业务功能出故障会不会影响监控？', probe, 'ADR-0015'],
  ['为什么放弃了集群？', 'steward-v3', 'M-0003'],
];
