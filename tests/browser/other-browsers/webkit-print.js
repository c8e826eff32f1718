// gjs -m webkit-print.js URL SCRIPT FOLDER PAPER:MARGIN...
// WebKit's WebDriver cannot print, so this drives a WebKitGTK view of its own, and prints it once for each paper.
import Gio from 'gi://Gio';
import Gtk from 'gi://Gtk?version=3.0';
import WebKit from 'gi://WebKit2?version=4.1';
import { programArgs } from 'system';

const [url, script, folder, ...papers] = programArgs;
Gio._promisify(WebKit.WebView.prototype, 'call_async_javascript_function');
Gtk.init(null);
const view = new WebKit.WebView({ is_ephemeral: true });
const window = new Gtk.Window({ default_width: 1280, default_height: 800, child: view });
window.show_all();

function printOn(paper) {
  const [name, margin] = paper.split(':');
  const setup = new Gtk.PageSetup();
  setup.set_paper_size(new Gtk.PaperSize(name));
  for (const side of ['top', 'bottom', 'left', 'right'])
    setup[`set_${side}_margin`](Number(margin), Gtk.Unit.MM);
  const settings = new Gtk.PrintSettings();
  settings.set_printer('Print to File');
  settings.set('output-file-format', 'pdf');
  settings.set('output-uri', `file://${folder}/${paper}.pdf`);
  const operation = new WebKit.PrintOperation({
    web_view: view,
    page_setup: setup,
    print_settings: settings,
  });
  return new Promise((resolve) => {
    operation.connect('finished', resolve);
    operation.print();
  });
}

await new Promise((resolve) => {
  view.connect('load-changed', (_, event) => event === WebKit.LoadEvent.FINISHED && resolve());
  view.load_uri(url);
});
await view.call_async_javascript_function(script, -1, null, null, null, null);
for (const paper of papers) await printOn(paper);
