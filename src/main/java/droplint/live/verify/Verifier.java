package droplint.live.verify;

import droplint.client.ClientData;
import droplint.client.Delivery;
import droplint.client.Item;
import droplint.client.Launch;
import droplint.syntax.Node;
import droplint.workspace.Programs;
import droplint.workspace.Workspace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/** Starts a real client where the user would, and holds its request against the model. */
public final class Verifier implements AutoCloseable {
  private final Path scratch;
  private final Thread onInterrupt;

  /**
   * What one start of the client showed.
   *
   * @param withheld the variables in settings files that were kept from the client
   * @param comparison holds a prediction against the request
   */
  public record Observation(Request request, Set<String> withheld, Comparison comparison) {
    public Verdict verdictOn(Delivery delivery) {
      List<Item> atStart =
          delivery.items().stream().filter(item -> item.when() == Item.When.START).toList();
      return new Verdict(
          request.release(),
          delivery.release(),
          atStart,
          comparison.of(atStart, request),
          withheld);
    }
  }

  public Verifier() throws IOException {
    scratch = Files.createTempDirectory("droplint-verify").toRealPath();
    onInterrupt = new Thread(this::removeScratch);
    Runtime.getRuntime().addShutdownHook(onInterrupt);
  }

  /** The user's Claude Code. One that the repository has put on PATH does not count. */
  public static @Nullable Path clientOnPath(Workspace workspace) {
    return Programs.onPath(
        "claude",
        workspace.home().getFileSystem(),
        Map.of("PATH", Variables.searchPath(workspace)));
  }

  /**
   * Runs the client in the launch's folder.
   *
   * @param environment the user's variables, of which the client sees a few
   */
  public Observation observe(
      Launch launch, Path client, Map<String, String> environment, Allowance allowance)
      throws IOException, Refusal {
    if (!scratch.getFileSystem().getSeparator().equals("/")) {
      throw new Refusal("on Windows droplint cannot read the policies in the registry; use WSL");
    }
    var audit = new Audit(launch);
    audit.checkPolicy(allowance);
    List<Node> settings = new ArrayList<>(audit.repositorySettings());
    var user = new UserFolderCopy(launch, scratch.resolve("user"));
    user.fill(allowance);
    Optional.ofNullable(user.settings()).ifPresent(settings::add);

    Set<String> withheld = withheld(launch.data(), settings);
    List<String> excludes =
        settings.stream().flatMap(file -> user.excludes(file).stream()).toList();
    var confinement = new Confinement(client, launch, inherited(launch, environment), scratch);
    Request baseline = Rehearsal.run(confinement, scratch.resolve("rehearsal"));
    Request request =
        confinement.firstRequest(
            new Confinement.Start(launch.folder(), user.path(), withheld, excludes, allowance));
    return new Observation(
        request, withheld, new Comparison(launch.workspace(), user::original, baseline));
  }

  private static Set<String> withheld(ClientData data, List<Node> settings) {
    Set<String> names = new TreeSet<>();
    for (Node file : settings) {
      Variables.in(file).forEach(variable -> names.add(variable.key()));
    }
    names.removeIf(name -> Variables.isPassed(data, name));
    return names;
  }

  private static Map<String, String> inherited(Launch launch, Map<String, String> environment) {
    Map<String, String> inherited = new HashMap<>(environment);
    inherited.keySet().removeIf(name -> !Variables.isPassed(launch.data(), name));
    // The real home, since imports and deny rules may start at it.
    inherited.put("HOME", launch.workspace().home().toString());
    inherited.put("PATH", Variables.searchPath(launch.workspace()));
    inherited.put("LANG", environment.getOrDefault("LANG", "C.UTF-8"));
    return inherited;
  }

  /** Removes what the client wrote. Links are removed, never followed. */
  @Override
  public void close() throws IOException {
    PathUtils.deleteDirectory(scratch);
    Runtime.getRuntime().removeShutdownHook(onInterrupt);
  }

  private void removeScratch() {
    try {
      PathUtils.deleteDirectory(scratch);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
