export const STAFF_ROLES = ["admin", "marketing", "support", "drawings", "auditor"] as const;
export type StaffRole = (typeof STAFF_ROLES)[number];

/** An admin may make every staff call. Any other role may make only those that name it. */
export function roleOpens(role: StaffRole, roles: readonly StaffRole[] = []): boolean {
  return role === "admin" || roles.includes(role);
}
