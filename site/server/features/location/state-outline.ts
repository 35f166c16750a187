import { createRequire } from "node:module";
import { feature } from "topojson-client";
import type { GeometryCollection, Topology } from "topojson-specification";
import { type Polygon, type Region, regionOf } from "#shared/rules/region.ts";

/** The atlas is drawn at 1:10,000,000, and strays by up to 2 km along the Colorado River. */
const ATLAS_ERROR_METRES = 2500;

type Atlas = Topology<{ states: GeometryCollection<{ name: string }> }>;

const outlines = new Map<string, Region | undefined>();

function readOutline(name: string): Region | undefined {
  const atlas: Atlas = createRequire(import.meta.url)("us-atlas/states-10m.json");
  const { features } = feature(atlas, atlas.objects.states);
  const shape = features.find(({ properties }) => properties.name.toLowerCase() === name)?.geometry;
  if (shape?.type !== "Polygon" && shape?.type !== "MultiPolygon") return undefined;
  const polygons = shape.type === "Polygon" ? [shape.coordinates] : shape.coordinates;
  return regionOf(polygons as Polygon[], ATLAS_ERROR_METRES);
}

/** The Census Bureau's outline of a US state or territory, or undefined if none has that name. */
export function stateOutline(stateName: string): Region | undefined {
  const name = stateName.trim().toLowerCase();
  if (!outlines.has(name)) outlines.set(name, readOutline(name));
  return outlines.get(name);
}
