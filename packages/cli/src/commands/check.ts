import { SEVERITIES } from '@peek/protocol/finding';
import { Command, Option } from 'commander';
import type { CheckCommandOptions } from '../check/check-target';
import { FORMATS } from '../check/formats';
import { commaList, forceOption, positiveInteger } from '../options';
import { jsonOption } from '../output';

export const checkCommand = new Command('check')
  .description(
    'Check a page, a site or a recording for visual, accessibility, functional, performance and SEO faults',
  )
  .argument('<url-or-id>', 'a URL, an HTML file, a session id or "latest"')
  .option('--checks <names>', 'ids or categories (default: all but those that run on request)', commaList)
  .option('--viewports <sizes>', 'presets or WIDTHxHEIGHT, such as mobile,1440x900', commaList)
  .option('--selector <css>', 'check only its matches and what is under them')
  .option('--ts <epoch-ms>', 'the moment of a session (default: its end)', Number)
  .option('--all-states', 'check each route, dialog and toast of a session')
  .option('--crawl', 'follow links and sitemaps, and check the whole site')
  .option('--max-pages <n>', 'how many pages a crawl checks (default: 20)', positiveInteger)
  .option('--max-depth <n>', 'how many links deep a crawl goes (default: 3)', Number)
  .option('--project <name>', 'open the URL with the login of this project')
  .option('--storage-state <file>', 'open the URL with this Playwright login state')
  .addOption(
    new Option('--contrast-level <level>', 'the WCAG level for contrast (default: AA)').choices([
      'AA',
      'AAA',
    ]),
  )
  .addOption(
    new Option(
      '--format <format>',
      "how to give the findings (default: by --out's ending, else text)",
    ).choices(Object.keys(FORMATS)),
  )
  .addOption(jsonOption().implies({ format: 'json' }))
  .option('--out <file>', 'write that format to a file, and print the findings as text')
  .addOption(forceOption())
  .option('--baseline <file>', 'fail only on findings that this file does not list')
  .option('--update-baseline', "write this run's findings to the baseline file")
  .addOption(
    new Option('--fail-on <severity>', 'exit with 1 on a finding at least this severe')
      .choices([...SEVERITIES, 'none'])
      .default('error'),
  )
  .action(async (target: string, options: CheckCommandOptions) => {
    const { checkTarget } = await import('../check/check-target');
    await checkTarget(target, options);
  });
