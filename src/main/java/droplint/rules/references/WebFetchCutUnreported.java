package droplint.rules.references;

import droplint.client.references.WebFetchCut;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** A file that relies on WebFetch, on a release that cuts long pages in silence. */
final class WebFetchCutUnreported extends Rule<WebFetchCut> {
  WebFetchCutUnreported() {
    super("webfetch-cut-unreported", WebFetchCut.class);
  }

  @Override
  protected Diagnostic describe(WebFetchCut cause, Wording words) {
    String message =
        "on Claude Code "
            + words.release()
            + ", `WebFetch` reads only the first "
            + Wording.number(cause.characters())
            + " characters of a page and does not say so";
    return Diagnostic.note(message).withHelp("upgrade Claude Code").inGroup(message);
  }
}
