/** Why a registered folder shares nothing. Only the owner is told. */
export interface Problem {
  code:
    | 'missing'
    | 'not_a_folder'
    | 'no_permission'
    | 'too_broad'
    | 'excluded'
    | 'unverifiable'
    | 'broken_marker'
    | 'lost_marker'
    | 'replaced';
  message: string;
}

export function isProblem(value: object): value is Problem {
  return 'code' in value;
}
