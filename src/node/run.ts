import { version } from '../../package.json';
import { explain } from '../app/messages/say.ts';
import { InputError } from '../core/puzzle/input-error.ts';
import { daily } from './daily.ts';
import { print, report, STATUS, type Host } from './host.ts';
import { make } from './make.ts';
import { HELP, parseOptions, UsageError, type Options } from './options.ts';
import { roll, solve } from './solve.ts';
import { themes } from './themes.ts';

/** Node's http module cannot be imported without WebAssembly, which the other commands can do without. */
const serve = async (options: Options, host: Host) => (await import('./serve.ts')).serve(options, host);

const COMMANDS = { serve, roll, solve, make, themes, daily };

/** Runs the command and gives its exit status. */
export async function run(args: readonly string[], host: Host): Promise<number> {
  try {
    const options = parseOptions(args);
    if (typeof options !== 'string') return await COMMANDS[options.command](options, host);
    print(host, options === 'help' ? HELP : `${version}\n`);
    return STATUS.done;
  } catch (error) {
    if (error instanceof UsageError) {
      report(host, `${error.message} See wordtrail --help.`);
      return STATUS.badUsage;
    }
    report(host, error instanceof InputError ? explain(error) : `Something went wrong: ${explain(error)}`);
    return STATUS.badInput;
  }
}
