package droplint.client.references;

import droplint.client.ClientData;
import droplint.client.Launch;
import droplint.client.Release;
import droplint.client.Scope;
import droplint.client.references.ImportCause.NotParsed.Flaw;
import droplint.syntax.AtPath;
import droplint.syntax.ImportScanner;
import droplint.syntax.Markdown;
import droplint.syntax.Markdown.Place;
import droplint.syntax.Reading;
import droplint.syntax.Rewrite;
import droplint.syntax.Span;
import droplint.syntax.Unicode;
import droplint.workspace.PathText;
import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Explains the {@code @} signs of one file that bring in nothing. */
final class ImportDiagnosis {
  /** Only so much of a line is examined, so that many signs on a long one cost little. */
  private static final int MAX_LEAD = 200;

  private final Launch launch;
  private final Lookup lookup;
  private final ImportGate gate;
  private final Absences absences;
  private final Source file;
  private final Markdown markdown;
  private final Scope scope;
  private final List<Span> route;

  ImportDiagnosis(
      Lookup lookup,
      ImportGate gate,
      Source file,
      Markdown markdown,
      Scope scope,
      List<Span> route) {
    this.launch = lookup.launch();
    this.lookup = lookup;
    this.gate = gate;
    this.file = file;
    this.markdown = markdown;
    this.scope = scope;
    this.route = route;
    Path writtenFolder = PathText.folderOf(file.path());
    List<Path> otherBases =
        scope == Scope.USER || scope == Scope.MANAGED
            ? List.of(writtenFolder)
            : List.of(
                writtenFolder,
                Lookup.ownerOf(file.path()),
                launch.folder(),
                launch.repository().root());
    this.absences = new Absences(lookup, otherBases, scope != Scope.USER);
  }

  /**
   * The fault of the sign at an offset, or null if it is not meant as an import.
   *
   * @param candidate what the client makes of it, if anything
   */
  @Nullable ImportCause explain(int sign, @Nullable AtPath candidate) {
    List<Reading> readings = Reading.at(file, sign);
    for (Reading reading : readings) {
      Path target = reading.isFileName() ? lookup.file(reading.path()) : null;
      if (target != null) {
        return nearMiss(reading, target, candidate);
      }
      target = fileBehindVariable(reading.path());
      if (target != null) {
        return new ImportCause.NotParsed(reading.span(), target, Flaw.VARIABLE, null);
      }
    }
    if (candidate == null) {
      return null;
    }
    Absence absence = absences.explain(readings);
    return absence == null
        ? folderImport(readings)
        : new ImportCause.Missing(absence.span(), absence, correction(absence, candidate));
  }

  /** The file that a path would name if its leading variable stood for the obvious folder. */
  private @Nullable Path fileBehindVariable(String path) {
    String name = Lookup.leadingVariable(path);
    Path folder = name.equals("HOME") ? launch.workspace().home() : launch.folder();
    return name.isEmpty() ? null : lookup.fileAfterVariable(folder, path);
  }

  private ImportCause nearMiss(Reading reading, Path target, @Nullable AtPath candidate) {
    Span span = reading.span();
    Flaw flaw = flawOf(reading, candidate);
    boolean wouldLoad = wouldLoad(span, target) && !hasMarkup(reading.path());
    if (flaw == null) {
      String tail = file.text().substring(span.end(), endOf(candidate, reading));
      return new ImportCause.TrailingText(
          new Span(file, span.start(), span.end() + tail.length()),
          target,
          tail,
          forgivenFrom(reading.path(), tail),
          wouldLoad ? new Rewrite(span.atEnd(), " ") : null);
    }
    Rewrite rewrite =
        switch (flaw) {
          case HTML_BLOCK -> blankLineBefore(reading);
          case QUOTES, RAW_SPACE, NO_SPACE_BEFORE, FIRST_CHARACTER -> respell(span, reading.path());
          case LINK_TARGET, BRACKETS, KEYWORD, VARIABLE, MARKUP_IN_PATH -> null;
        };
    return new ImportCause.NotParsed(span, target, flaw, wouldLoad ? rewrite : null);
  }

  /** Returns null if the only fault is what follows the path. */
  private @Nullable Flaw flawOf(Reading reading, @Nullable AtPath candidate) {
    Place place = markdown.placeOf(reading.span().start());
    if (place != Place.TEXT) {
      return place == Place.HTML_BLOCK ? Flaw.HTML_BLOCK : Flaw.LINK_TARGET;
    }
    return switch (reading.form()) {
      case KEYWORD -> Flaw.KEYWORD;
      case QUOTED -> Flaw.QUOTES;
      case BRACKETED -> Flaw.BRACKETS;
      case SPACED -> Flaw.RAW_SPACE;
      case BARE -> {
        if (candidate == null) {
          yield ImportScanner.mayBegin(reading.path())
              ? Flaw.NO_SPACE_BEFORE
              : Flaw.FIRST_CHARACTER;
        }
        yield candidate.span().end() > reading.span().end() ? null : Flaw.MARKUP_IN_PATH;
      }
    };
  }

  private static int endOf(@Nullable AtPath candidate, Reading reading) {
    return (candidate == null ? reading.span() : candidate.span()).end();
  }

  private @Nullable Release forgivenFrom(String path, String tail) {
    Release since = launch.data().since("references.importForgivenPunctuation");
    return isForgiven(new ClientData(since), path, tail) ? since : null;
  }

  private static boolean isForgiven(ClientData data, String path, String tail) {
    String forgiven = ImportText.forgiven(data);
    for (int at = 0; at < tail.length(); at++) {
      if (forgiven.indexOf(tail.charAt(at)) < 0) {
        return false;
      }
    }
    return AtPath.extensionOf(path).equals("md");
  }

  /** A folder is taken as meant only when it is written like one, or stands alone. */
  private @Nullable ImportCause folderImport(List<Reading> readings) {
    for (Reading reading : readings) {
      String path = reading.path();
      Path folder = path.startsWith("/") ? null : lookup.folder(path);
      Span span = reading.span();
      if (folder != null && (path.endsWith("/") || isAloneOnLine(span))) {
        return gate.unreadable(span, folder, ImportCause.Unreadable.Reason.FOLDER, null);
      }
    }
    return null;
  }

  private boolean isAloneOnLine(Span span) {
    var line = new Span(file, file.startOfLine(span.line()), file.endOfLine(span.line()));
    return line.end() - line.start() < MAX_LEAD && line.text().strip().equals(span.text());
  }

  private boolean followsSpace(Span span) {
    return span.start() == 0 || Unicode.isSpace(file.text().charAt(span.start() - 1));
  }

  private @Nullable Rewrite correction(Absence absence, AtPath candidate) {
    if (absence.nearMisses().size() != 1 || !wouldLoad(candidate.span(), absence.target())) {
      return null;
    }
    String path =
        absence.span().text().startsWith("@~/")
            ? "~/" + PathText.relative(launch.workspace().home(), absence.target())
            : PathText.relative(lookup.base(), absence.target());
    return hasMarkup(path) ? null : respell(absence.span(), path);
  }

  /** Whether mending the text is enough: a fix must not trade one finding for another. */
  private boolean wouldLoad(Span span, Path target) {
    if (gate.obstacle(span, target, scope, route) != null) {
      return false;
    }
    Source source = launch.workspace().read(target);
    return source != null && gate.garbling(span, source) == null;
  }

  private static boolean hasMarkup(String path) {
    return path.contains("__") || path.contains("*") || path.contains("#");
  }

  /** The import of a path, spelt and spaced so that it is read. */
  private Rewrite respell(Span span, String path) {
    boolean opensRun = followsSpace(span) || markdown.placeOf(span.start() - 1) != Place.TEXT;
    boolean closesRun =
        markdown.placeOf(span.end()) != Place.TEXT
            || Unicode.isSpace(file.text().charAt(span.end()))
            || file.text().charAt(span.end()) == '#'
            || (opensRun && isForgiven(launch.data(), path, Reading.tailOf(span)));
    return new Rewrite(
        span,
        (opensRun ? "@" : " @")
            + (ImportScanner.mayBegin(path) ? "" : "./")
            + path.replace(" ", "\\ ")
            + (closesRun ? "" : " "));
  }

  /** Ends the HTML block, if the import has no other fault and its line would then be prose. */
  private @Nullable Rewrite blankLineBefore(Reading reading) {
    Span span = reading.span();
    var lead = new Span(file, file.startOfLine(span.line()), span.start());
    boolean wouldParse =
        reading.form() == Reading.Form.BARE
            && Reading.tailOf(span).isEmpty()
            && ImportScanner.mayBegin(reading.path())
            && span.column() < MAX_LEAD
            && lead.text().matches("( {0,3}[^\\s<>][^<]*)? ?")
            && followsSpace(span);
    return wouldParse ? new Rewrite(lead.atStart(), file.lineEnd()) : null;
  }
}
