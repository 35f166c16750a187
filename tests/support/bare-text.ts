import { stripTypeScriptTypes } from "node:module";
import { parse } from "@astrojs/compiler-rs";

const SPOKEN_ATTRIBUTES = /^(alt|title|placeholder|label|aria-(label|description|roledescription|valuetext))$/;
const SPOKEN_PROPERTIES = /^(textContent|innerText|title|alt|placeholder|ariaLabel)$/;

/** The literal pieces that an expression can come to. A call or a name is taken to lead to a catalogue. */
function literalsOf(node) {
  switch (node?.type) {
    case "JSXText":
    case "Literal":
      return typeof node.value === "string" ? [node.value] : [];
    case "TemplateLiteral":
      return [...node.quasis.map((quasi) => quasi.value.cooked), ...node.expressions.flatMap(literalsOf)];
    case "JSXExpressionContainer":
      return literalsOf(node.expression);
    case "ConditionalExpression":
      return [node.consequent, node.alternate].flatMap(literalsOf);
    case "LogicalExpression":
      return [node.left, node.right].flatMap(literalsOf);
    case "BinaryExpression":
      return node.operator === "+" ? [node.left, node.right].flatMap(literalsOf) : [];
    default:
      return [];
  }
}

/** The parts of a node that a person would see or hear. */
function shownBy(node) {
  if (node.type === "JSXElement" && /^(style|script|code|pre)$/.test(node.openingElement.name.name)) return [];
  if (node.type === "JSXElement" || node.type === "JSXFragment") return node.children;
  if (node.type === "AstroRoot") return node.body;
  if (node.type === "JSXAttribute") return SPOKEN_ATTRIBUTES.test(node.name.name) ? [node.value] : [];
  if (node.type === "AssignmentExpression") return SPOKEN_PROPERTIES.test(node.left.property?.name) ? [node.right] : [];
  return [];
}

function* nodesOf(value) {
  if (typeof value !== "object" || value === null) return;
  if (value.type) yield value;
  for (const member of Object.values(value)) yield* nodesOf(member);
}

/** Words that a source file shows without a catalogue. Astro's parser reads TSX too, as front matter. */
export function bareText(path, source) {
  const code = path.endsWith(".ts") ? stripTypeScriptTypes(source) : source;
  const { ast, diagnostics } = parse(path.endsWith(".astro") ? code : `---\n${code}\n---\n`);
  if (diagnostics.length > 0) throw new Error(`${path}: ${diagnostics[0].text}`);
  return [...nodesOf(ast)]
    .flatMap(shownBy)
    .flatMap(literalsOf)
    .map((words) => words.replace(/&\w+;/g, "").trim())
    .filter((words) => /\p{L}{2}/u.test(words));
}
