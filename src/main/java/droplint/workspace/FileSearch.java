package droplint.workspace;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lists a repository's files in the background. Git reads its index at once, but must enter every
 * folder to find untracked files, so a check may go ahead on the index and be confirmed afterwards.
 */
final class FileSearch implements Runnable {
  /** Git blocks for good on a pipe named {@code .gitignore}. After this long, the walk races it. */
  private static final int PATIENCE_SECONDS = 2;

  private final Path root;
  private final @Nullable Git git;
  private final Supplier<String> walk;
  private final CompletableFuture<FileList> tracked = new CompletableFuture<>();
  private final CompletableFuture<FileList> untracked = new CompletableFuture<>();
  private final Set<String> guessed = new HashSet<>();
  private volatile @Nullable Process others;
  private boolean mayGuess;
  private @Nullable List<String> all;

  private FileSearch(Path root, @Nullable Git git, Supplier<String> walk) {
    this.root = root;
    this.git = git;
    this.walk = walk;
  }

  /** Takes the way to list the folders where git cannot. */
  static FileSearch start(Path root, @Nullable Git git, Supplier<String> walk) {
    var search = new FileSearch(root, git, walk);
    var thread = new Thread(search, "list files");
    thread.setDaemon(true);
    thread.start();
    return search;
  }

  /** A search that knows only these files. */
  static FileSearch of(Path root, Collection<Path> files) {
    return finished(root, new FileList(root, ""), new FileList(root, "").plus(files));
  }

  FileSearch plus(Collection<Path> files) {
    return finished(root, await(tracked), await(untracked).plus(files));
  }

  /** Until {@link #confirm}, {@link #named} does not wait for the untracked files. */
  void allowGuesses() {
    mayGuess = true;
  }

  /** Whether every answer so far was complete. */
  boolean confirm() {
    mayGuess = false;
    boolean complete = true;
    for (String name : guessed) {
      complete &= named(name).size() == await(tracked).named(name).size();
    }
    guessed.clear();
    return complete;
  }

  List<Path> named(String name) {
    List<Path> found = await(tracked).named(name);
    if (mayGuess && !untracked.isDone()) {
      guessed.add(name);
      return found;
    }
    List<Path> more = await(untracked).named(name);
    if (more.isEmpty()) {
      return found;
    }
    Set<Path> both = new TreeSet<>(found);
    both.addAll(more);
    return List.copyOf(both);
  }

  List<String> all() {
    if (all == null) {
      List<String> both = new ArrayList<>(await(tracked).all());
      both.addAll(await(untracked).all());
      all = Collections.unmodifiableList(both);
    }
    return all;
  }

  @Override
  public void run() {
    try {
      List<String> arguments =
          new ArrayList<>(List.of("ls-files", "-z", "--others", "--exclude-standard"));
      for (String name : Repository.KEPT_WHEN_IGNORED) {
        arguments.add("--exclude=!" + name);
      }
      // Every start reads these two by name, and finding them here would only spoil a guess.
      arguments.addAll(
          List.of("--exclude=/CLAUDE.local.md", "--exclude=/.claude/settings.local.json"));
      Process started = git == null ? null : git.tryStart(arguments);
      others = started;
      String index = git == null || started == null ? null : git.output(List.of("ls-files", "-z"));
      // Without an index to go on, a guess would only be wasted work.
      if (index != null && !index.isEmpty()) {
        tracked.complete(new FileList(root, index));
      }
      String rest = started == null ? null : Git.outputOf(started);
      others = null;
      if (!untracked.isDone()) {
        finish(rest == null ? walk.get() : rest);
      }
    } catch (RuntimeException | Error e) {
      tracked.completeExceptionally(e);
      untracked.completeExceptionally(e);
    }
  }

  private void finish(String listing) {
    untracked.complete(new FileList(root, listing));
    tracked.complete(new FileList(root, ""));
  }

  private FileList await(CompletableFuture<FileList> list) {
    try {
      return list.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
    } catch (TimeoutException e) {
      Process slow = others;
      if (slow != null) {
        var racer = new Thread(() -> finish(walk.get()), "walk folders");
        racer.setDaemon(true);
        racer.start();
        untracked.join();
        slow.destroy();
      }
      return list.join();
    } catch (ExecutionException | InterruptedException e) {
      throw new IllegalStateException("listing the repository failed", e);
    }
  }

  private static FileSearch finished(Path root, FileList tracked, FileList untracked) {
    var search = new FileSearch(root, null, () -> "");
    search.tracked.complete(tracked);
    search.untracked.complete(untracked);
    return search;
  }
}
