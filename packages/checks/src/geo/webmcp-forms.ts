import { defineCheck, type Fault } from '../check';

export const webmcpForms = defineCheck({
  id: 'webmcp-forms',
  category: 'geo',
  finds:
    'A form with `toolname` but no `tooldescription`, and the share of forms that are offered to agents (`info`).',
  fix: 'Give each form that agents may use both a toolname and a tooldescription attribute.',
  source: 'WebMCP, declarative API',
  needs: ['forms'],
  judge({ forms: { forms } }) {
    const named = forms.filter(({ toolName }) => toolName);
    const faults = named
      .filter(({ toolDescription }) => !toolDescription)
      .map(
        ({ element, toolName }): Fault => ({
          severity: 'warning',
          message: 'The form has a toolname but no tooldescription.',
          element,
          evidence: { toolName },
        }),
      );
    if (named.length === forms.length) return faults;
    return [
      ...faults,
      {
        severity: 'info',
        message: `Forms annotated for WebMCP: ${named.length} of ${forms.length}.`,
        evidence: { annotated: named.length, forms: forms.length },
      },
    ];
  },
});
