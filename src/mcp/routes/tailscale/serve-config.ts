import * as z from 'zod';

const Handlers = z.record(z.string(), z.object({ Proxy: z.string().optional() }));
const Mappings = z.object({
  TCP: z.record(z.string(), z.unknown()).optional(),
  Web: z.record(z.string(), z.object({ Handlers })).optional(),
  AllowFunnel: z.record(z.string(), z.boolean()).optional(),
});

/** What `tailscale serve status --json` prints; `null` if nothing was ever shared. */
export const ServeConfig = Mappings.extend({ Foreground: z.record(z.string(), Mappings).optional() })
  .nullable()
  .transform((config) => config ?? {});
export type ServeConfig = z.infer<typeof ServeConfig>;

/** A port that only has Funnel allowed counts too: serving on it would be public. */
export function isTaken(config: ServeConfig, port: number): boolean {
  return [config, ...Object.values(config.Foreground ?? {})].some(
    ({ TCP = {}, AllowFunnel = {} }) =>
      port in TCP || Object.entries(AllowFunnel).some(([name, isOn]) => isOn && name.endsWith(`:${port}`)),
  );
}

/** Whether a foreground command forwards `address` (`host:port`) to `target`. */
export function forwards(config: ServeConfig, address: string, target: string): boolean {
  return Object.values(config.Foreground ?? {}).some(
    ({ Web }) => Web?.[address]?.Handlers['/']?.Proxy === target,
  );
}
