export const identity = `
-- By the club's clock, unlike the other times of a sign-in.
alter table sign_ins add column location_pass_until timestamptz;

-- The legal boundary, once the club has imported one.
create table region (
  only_row boolean primary key default true check (only_row),
  digest text not null,
  polygons json not null,
  imported_at timestamptz not null
);
`;
