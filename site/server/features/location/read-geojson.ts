import { quoted } from "#server/platform/csv/faults.ts";
import { OperatorError } from "#server/platform/operator-error.ts";
import type { Polygon, Position, Ring } from "#shared/rules/region.ts";

/** What each kind of object holds. */
const MEMBERS: Record<string, string> = { FeatureCollection: "features", GeometryCollection: "geometries" };
const WITHOUT_AREA = ["Point", "MultiPoint", "LineString", "MultiLineString"];
const MAX_DEPTH = 8;

export interface Boundary {
  polygons: Polygon[];
  /** Points and lines, such as a label's place, which enclose nothing. */
  skipped: number;
}

export function failImport(cause: string): never {
  throw new OperatorError(`${cause}\nNothing was imported.`);
}

function fail(path: string, cause: string): never {
  failImport(`${path ? `At ${path.slice(1)}` : "At the top of the file"}: ${cause}`);
}

function eachOf<Item>(list: unknown, path: string, read: (item: unknown, path: string) => Item): Item[] {
  return Array.isArray(list)
    ? list.map((item, index) => read(item, `${path}[${index}]`))
    : fail(path, "expected a list.");
}

/** A third number is a height, which does not matter here. */
function positionOf(value: unknown, path: string): Position {
  const [longitude, latitude] = Array.isArray(value) ? value : [];
  if (typeof longitude !== "number" || typeof latitude !== "number")
    fail(path, "expected two numbers, [longitude, latitude].");
  if (Math.abs(longitude) <= 180 && Math.abs(latitude) <= 90) return [longitude, latitude];
  const isSwapped = Math.abs(longitude) <= 90 && Math.abs(latitude) <= 180;
  const mend = isSwapped ? "GeoJSON puts the longitude first." : "Export the file in degrees, as WGS 84 (EPSG:4326).";
  fail(path, `[${longitude}, ${latitude}] is not a longitude and a latitude. ${mend}`);
}

function ringOf(value: unknown, path: string): Ring {
  const ring = eachOf(value, path, positionOf);
  if (ring.length < 4) fail(path, `a ring needs at least 4 positions, and this has ${ring.length}.`);
  if (String(ring[0]) !== String(ring.at(-1)))
    fail(path, "the ring does not end where it began, so part of it may be missing.");
  const jump = ring.findIndex(([longitude], index) => Math.abs(longitude - (ring[index - 1]?.[0] ?? longitude)) > 180);
  if (jump > 0) fail(`${path}[${jump}]`, "the ring jumps across the 180th meridian. Cut the polygon in two there.");
  return ring;
}

function collect(value: unknown, path: string, found: Boundary, depth: number): void {
  const object: Record<string, unknown> = Object(value);
  const type = typeof object.type === "string" ? object.type : "";
  const addPolygon = (rings: unknown, at: string): void => {
    const polygon = eachOf(rings, at, ringOf);
    if (polygon.length > 0) found.polygons.push(polygon);
  };
  const member = Object.hasOwn(MEMBERS, type) && MEMBERS[type];

  if (depth > MAX_DEPTH) fail(path, `collections are nested more than ${MAX_DEPTH} deep.`);
  else if (member) eachOf(object[member], `${path}.${member}`, (item, at) => collect(item, at, found, depth + 1));
  else if (type === "Polygon") addPolygon(object.coordinates, `${path}.coordinates`);
  else if (type === "MultiPolygon") eachOf(object.coordinates, `${path}.coordinates`, addPolygon);
  else if (type === "Feature" && object.geometry) collect(object.geometry, `${path}.geometry`, found, depth + 1);
  else if (type === "Feature" || WITHOUT_AREA.includes(type)) found.skipped++;
  else if (type === "Topology") fail(path, "this is TopoJSON. Export it as GeoJSON.");
  else if (object.spatialReference || object.rings) fail(path, "this is Esri JSON. Export it as GeoJSON (f=geojson).");
  else
    fail(
      path,
      `expected a Polygon, MultiPolygon, Feature or FeatureCollection, and "type" is ${type ? quoted(type) : "missing"}.`,
    );
}

/** Every polygon in a GeoJSON file. A fault is named by its path. */
export function readGeoJson(text: string): Boundary {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    failImport(
      `The file is not JSON in UTF-8: ${(error as Error).message}. A shapefile or KML must be exported as GeoJSON.`,
    );
  }
  const found: Boundary = { polygons: [], skipped: 0 };
  collect(json, "", found, 0);
  if (found.polygons.length === 0)
    failImport("The file holds no polygon. A boundary drawn as a line must be made into one.");
  return found;
}
