package droplint.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import droplint.rules.Edit;
import droplint.rules.Fix;
import droplint.syntax.Rewrite;
import droplint.workspace.Change;
import droplint.workspace.FileState;
import droplint.workspace.PathText;
import droplint.workspace.Source;
import droplint.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Collects one round of fixes as changes to files, refusing any that clashes or is out of bounds.
 */
final class Draft {
  private final Workspace workspace;
  private final Map<Path, List<Edit.Replace>> replacements = new TreeMap<>();
  private final Map<Path, Change> wholeFiles = new TreeMap<>();
  private boolean movesFiles;

  /** The files already compared with the disk: one may have thousands of fixes. */
  private final Set<Source> intact;

  Draft(Workspace workspace) {
    this(workspace, new HashSet<>());
  }

  private Draft(Workspace workspace, Set<Source> intact) {
    this.workspace = workspace;
    this.intact = intact;
  }

  /**
   * Returns false if the fix clashes with another of this round, and must wait for the next.
   *
   * @throws IOException if the fix cannot be made at all
   */
  boolean add(Fix fix) throws IOException {
    var part = new Draft(workspace, intact);
    for (Edit edit : fix.edits()) {
      part.take(edit);
    }
    if (clashesWith(part)) {
      return false;
    }
    movesFiles = part.movesFiles;
    wholeFiles.putAll(part.wholeFiles);
    for (var file : part.replacements.entrySet()) {
      replacements
          .computeIfAbsent(file.getKey(), unused -> new ArrayList<>())
          .addAll(file.getValue());
    }
    return true;
  }

  /** This round's changes on top of the earlier ones. */
  Map<Path, Change> after(Map<Path, Change> earlier) {
    Map<Path, Change> round = new TreeMap<>(wholeFiles);
    for (var file : replacements.entrySet()) {
      round.put(file.getKey(), replaced(file.getKey(), file.getValue()));
    }
    Map<Path, Change> all = new TreeMap<>(earlier);
    for (Change change : round.values()) {
      Change first = earlier.get(change.path());
      all.put(
          change.path(),
          first == null
              ? change
              : new Change(change.path(), first.before(), change.after(), first.movedFrom()));
    }
    return all;
  }

  boolean touches(Path file) {
    return wholeFiles.containsKey(file) || replacements.containsKey(file);
  }

  private void take(Edit edit) throws IOException {
    if (edit instanceof Edit.Replace replace) {
      replacements
          .computeIfAbsent(editable(replace.span().source()), unused -> new ArrayList<>())
          .add(replace);
    } else if (edit instanceof Edit.SaveAsUtf8 save) {
      rewrite(editable(save.source()), save.source().text().getBytes(UTF_8));
    } else if (edit instanceof Edit.SaveWithLf save) {
      rewrite(
          editable(save.source()),
          save.source().encode(save.source().text().replace("\r\n", "\n")));
    } else if (edit instanceof Edit.Create create) {
      put(free(create.path()), FileState.file(create.text().getBytes(UTF_8), false), null);
    } else if (edit instanceof Edit.Link link) {
      put(free(link.path()), FileState.link(link.target()), null);
    } else if (edit instanceof Edit.ReplaceLink replace) {
      put(
          inside(workspace.placeOf(replace.path())),
          FileState.file(replace.text().getBytes(UTF_8), false),
          null);
    } else if (edit instanceof Edit.Move move) {
      move(inside(workspace.placeOf(move.path())), move.to());
    } else if (edit instanceof Edit.MakeExecutable script) {
      Path file = inside(workspace.realPath(script.path()));
      put(file, FileState.file(workspace.stateOf(file).content(), true), null);
    }
  }

  private void move(Path from, Path to) throws IOException {
    // A relative link would point elsewhere from its new place.
    if (workspace.linkTarget(from) != null) {
      throw new IOException("a link cannot be moved");
    }
    movesFiles = true;
    Path target = free(to);
    if (workspace.isFolder(from)) {
      for (Path child : workspace.list(from)) {
        move(child, target.resolve(PathText.name(child)));
      }
    } else {
      put(target, workspace.stateOf(from), from);
      put(from, FileState.ABSENT, null);
    }
  }

  private void rewrite(Path file, byte[] bytes) throws IOException {
    put(file, FileState.file(bytes, workspace.isExecutable(file)), null);
  }

  private void put(Path path, FileState after, @Nullable Path movedFrom) throws IOException {
    wholeFiles.put(path, new Change(path, workspace.stateOf(path), after, movedFrom));
  }

  /** Text that did not survive decoding cannot be written back byte for byte. */
  private Path editable(Source source) throws IOException {
    Path file = inside(workspace.realPath(source.path()));
    if (!intact.contains(source)
        && !Arrays.equals(source.encode(source.text()), workspace.stateOf(file).content())) {
      throw new IOException("the file has bytes that are not valid in its encoding");
    }
    intact.add(source);
    return file;
  }

  private Path free(Path path) throws IOException {
    Path place = inside(workspace.placeOf(path));
    if (workspace.exists(place) || workspace.linkTarget(place) != null) {
      throw new IOException("the name that it needs is taken");
    }
    return place;
  }

  private Path inside(@Nullable Path path) throws IOException {
    Path root = workspace.repository().root();
    if (path == null
        || !path.startsWith(root)
        || ("/" + PathText.relative(root, path) + "/").contains("/.git/")) {
      throw new IOException("it would write outside the repository");
    }
    return path;
  }

  private boolean clashesWith(Draft other) {
    // A move can break a reference in a file that another fix edits, where harm goes unnoticed.
    if (movesFiles != other.movesFiles && !(wholeFiles.isEmpty() && replacements.isEmpty())) {
      return true;
    }

    for (Path file : other.wholeFiles.keySet()) {
      if (touches(file)) {
        return true;
      }
    }
    for (var file : other.replacements.entrySet()) {
      if (wholeFiles.containsKey(file.getKey())) {
        return true;
      }
      for (Edit.Replace theirs : file.getValue()) {
        for (Edit.Replace ours : replacements.getOrDefault(file.getKey(), List.of())) {
          if (theirs.span().start() <= ours.span().end()
              && ours.span().start() <= theirs.span().end()) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private Change replaced(Path file, List<Edit.Replace> edits) {
    Source source = edits.get(0).span().source();
    List<Rewrite> rewrites = new ArrayList<>();
    for (Edit.Replace edit : edits) {
      rewrites.add(new Rewrite(edit.span(), edit.text()));
    }
    rewrites.sort(Comparator.comparingInt(rewrite -> rewrite.span().start()));
    boolean executable = workspace.isExecutable(file);
    return new Change(
        file,
        FileState.file(source.encode(source.text()), executable),
        FileState.file(Rewrite.bytesAfter(source, rewrites), executable),
        null);
  }
}
