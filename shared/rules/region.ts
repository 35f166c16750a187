/** Longitude, then latitude, as in GeoJSON. Lines between positions are straight in those degrees. */
export type Position = [longitude: number, latitude: number];
/** Closed: its last position repeats its first. */
export type Ring = Position[];
/** An outer ring, then any holes. A ring may run either way. */
export type Polygon = Ring[];

export interface Region {
  /** Each polygon's edges, four numbers to an edge. */
  parts: Float64Array[];
  /** The edges that have the outside on one side. */
  border: Float64Array;
  /** How far the drawn border may lie from the legal one. */
  errorMetres: number;
}

/** Where a browser says it is. `accuracy` is the radius of its doubt, in metres. */
export interface Fix {
  latitude: number;
  longitude: number;
  accuracy: number;
}

type Edge = [fromX: number, fromY: number, toX: number, toY: number];

/** The shortest that a degree of latitude gets, so that a distance is never overstated. */
const METRES_PER_DEGREE = 110_574;

/** Directed so that the polygon's inside is on the left. */
function edgesOf(ring: Ring, isHole: boolean): Edge[] {
  const edges = ring.slice(1).map((to, index): Edge => [...(ring[index] as Position), ...to]);
  const isClockwise = edges.reduce((sum, [x1, y1, x2, y2]) => sum + (x2 - x1) * (y2 + y1), 0) > 0;
  return isClockwise === isHole ? edges : edges.map(([x1, y1, x2, y2]) => [x2, y2, x1, y1]);
}

/** Where two polygons meet, as a state's counties do, they run along one edge in opposite ways. That is no border. */
export function regionOf(polygons: Polygon[], errorMetres = 0): Region {
  const parts = polygons.map((rings) => rings.flatMap((ring, index) => edgesOf(ring, index > 0)));
  const drawn = new Set(parts.length > 1 ? parts.flat().map(String) : []);
  const border = parts.flat().filter(([x1, y1, x2, y2]) => !drawn.has(String([x2, y2, x1, y1])));
  const packed = (edges: Edge[]): Float64Array => new Float64Array(edges.flat());
  return { parts: parts.map(packed), border: packed(border), errorMetres };
}

/** A line due east from a point inside crosses an odd number of edges. */
function contains(edges: Float64Array, { longitude, latitude }: Fix): boolean {
  let isInside = false;
  for (let at = 0; at < edges.length; at += 4) {
    const [y1, y2] = [edges[at + 1] as number, edges[at + 3] as number];
    if (y1 > latitude === y2 > latitude) continue;
    const [x1, x2] = [edges[at] as number, edges[at + 2] as number];
    if (longitude < x1 + ((latitude - y1) / (y2 - y1)) * (x2 - x1)) isInside = !isInside;
  }
  return isInside;
}

/** Measured on a flat map centred on the point, which is within 1% out to 50 km. */
export function metresToBorder({ border }: Region, { longitude, latitude }: Fix): number {
  const narrowing = Math.cos((latitude * Math.PI) / 180);
  let nearest = Infinity;
  for (let at = 0; at < border.length; at += 4) {
    const x = ((border[at] as number) - longitude) * narrowing;
    const y = (border[at + 1] as number) - latitude;
    const dx = ((border[at + 2] as number) - longitude) * narrowing - x;
    const dy = (border[at + 3] as number) - latitude - y;
    const along = Math.max(0, Math.min(1, -(x * dx + y * dy) / (dx * dx + dy * dy) || 0));
    nearest = Math.min(nearest, (x + along * dx) ** 2 + (y + along * dy) ** 2);
  }
  return Math.sqrt(nearest) * METRES_PER_DEGREE;
}

/** A pass needs the whole circle of doubt, the browser's and the map's together, to be inside the region. */
export function whyNoPass(region: Region, fix: Fix): "location.outside" | "location.unavailable" | null {
  if (!region.parts.some((edges) => contains(edges, fix))) return "location.outside";
  return metresToBorder(region, fix) > fix.accuracy + region.errorMetres ? null : "location.unavailable";
}
