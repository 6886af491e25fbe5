/** What a callee's name says of a call. Only names can tell, since libraries are not probed. */

/** The browser's own objects, whose values say nothing. `$` is Svelte's runtime. */
const GLOBALS = new Set(
  '$ Array BigInt Boolean Date Intl JSON Map Math Number Object Promise Reflect Set String Symbol URL console document globalThis localStorage sessionStorage window'.split(
    ' ',
  ),
);

/** What frameworks' compilers write to build and patch the page. */
const RENDERS =
  /^_{0,2}(jsxs?(DEV)?|h|createElement|create(Element|Text|Comment|Static)?(VNode|Block|Node)|openBlock|render(List|Slot)|with(Ctx|Directives|Modifiers|Keys)|toDisplayString|normalize(Class|Style|Props)|mergeProps|resolve[A-Z]\w+)\d*$|^ɵɵ|^(template_effect|set_(text|data|value|input_value|class|attribute|checked|style)|(append|insert|attr|listen|detach|prop)_dev|set_data_dev|toggle_class|add_(svelte_meta|locations?)|bind_\w+|from_html|sibling|(first_|only_)?child|append(Child)?|each|if|reset|text|element|space)$/;
/** What hands a value on unchanged. */
const CARRIES =
  /^_?(use[A-Z]\w*|get|unref|toRefs?|toValue|ref|shallowRef|reactive|computed|state|derived|user_derived|proxy|tag|tag_proxy|prop|signal|set[A-Z]\w*|set|dispatch|emit|\$emit|\$\$invalidate|fetch|then|json|mutation|querySelector(All)?|getElementById|addEventListener|preventDefault|stopPropagation|log|stringify|[sc]\d*|\$Refresh\w+\$)$/;
const MUTATES =
  /^(push|pop|shift|unshift|splice|sort|reverse|fill|add|delete|clear|set|update|mutate|assign|set(UTC)?(FullYear|Month|Date|Hours|Minutes|Seconds|Time))$/;
const KEEPS =
  /^_?(set|use|on[A-Z]|dispatch|commit|\$?emit|next|resolve|ref$|shallowRef|reactive|signal|state|proxy|writable|push|add|update|\$\$invalidate)/;
const ITERATES =
  /^(map|flatMap|filter|reduce|reduceRight|find|findLast|findIndex|findLastIndex|some|every|forEach|sort|toSorted|replace|replaceAll|from|then|catch)$/;

export const isGlobal = (name: string): boolean => GLOBALS.has(name);
export const renders = (callee = ''): boolean => RENDERS.test(callee);
export const carries = (callee = ''): boolean => CARRIES.test(callee);
export const mutates = (callee = ''): boolean => MUTATES.test(callee);
export const keeps = (callee = ''): boolean => KEEPS.test(callee) && !renders(callee);
export const iterates = (callee = ''): boolean => ITERATES.test(callee);
