import { z } from 'zod';

export const conditionSchema = z.strictObject({
  kind: z.enum([
    'text_contains',
    'text_equals',
    'element_exists',
    'element_visible',
    'element_count',
    'url_contains',
    'title_contains',
    'attribute_equals',
    'no_console_errors',
  ]),
  selector: z.string().optional(),
  attribute: z.string().optional(),
  expected: z
    .string()
    .optional()
    .describe('A text; a count such as 3 or >=1; false negates exists and visible'),
});

export type Condition = z.infer<typeof conditionSchema>;
