package droplint.client;

import droplint.client.mcp.McpServer;
import droplint.client.mcp.UncheckedServers;
import droplint.client.plugins.Plugin;
import droplint.syntax.Span;
import droplint.workspace.Unchecked;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Every cause in and below a start folder: of the session there, its nested projects and plugins.
 */
public final class Survey {
  /**
   * A cause, and how it came to light.
   *
   * @param onlyIfStartedThere whether it is what a start in a nested project would not inherit
   * @param sampleFolder the folder of fixtures or templates that it lies in, if any
   */
  public record Observation(Cause cause, boolean onlyIfStartedThere, @Nullable Path sampleFolder) {}

  private final Launch launch;
  private final Set<Path> pluginRoots = new HashSet<>();
  private final SampleFolders samples;
  private final List<Observation> observations = new ArrayList<>();
  private final Set<Path> arriving = new HashSet<>();
  private final Set<Path> loadedAtStart = new HashSet<>();
  private final List<Crash> crashes = new ArrayList<>();

  private Survey(Launch launch) {
    this.launch = launch;
    this.samples = new SampleFolders(launch, pluginRoots);
  }

  public static Survey of(Launch launch, List<Path> fileArguments) {
    var survey = new Survey(launch);
    survey.run(fileArguments);
    return survey;
  }

  public List<Observation> observations() {
    return observations;
  }

  /** Whether something of this file reaches the model or takes effect. */
  public boolean arrives(Path file) {
    return arriving.contains(file);
  }

  public boolean isInSampleFolder(Path file) {
    return sampleFolderOf(file) != null;
  }

  public List<Crash> crashes() {
    return crashes;
  }

  private void run(List<Path> fileArguments) {
    Delivery session = noted(Loader.load(launch, ""));
    for (Item item : session.items()) {
      if (item.when() == Item.When.START) {
        loadedAtStart.add(item.path());
      }
    }
    var ledger = new Ledger();
    List<Plugin> plugins = Loader.findAuthored(launch, fileArguments, ledger);
    for (Plugin plugin : plugins) {
      pluginRoots.add(plugin.root());
    }
    Set<Path> claimed = surveyNested(NestedProjects.below(launch, pluginRoots));
    for (Cause cause : session.causes()) {
      if (NestedProjects.isAboutInheritance(cause) && isUnlikelyStart()) {
        observations.add(new Observation(cause, true, null));
      } else if (!claimed.contains(cause.span().path()) && !isThirdParty(cause, session)) {
        observe(cause);
      }
    }
    for (Cause cause : noted(ledger.close(launch)).causes()) {
      observe(cause);
    }
    for (Plugin plugin : plugins) {
      Path sampleFolder = samples.aroundRoot(plugin.root());
      for (Cause cause : noted(Loader.loadPlugin(launch, plugin)).causes()) {
        observations.add(new Observation(cause, false, sampleFolder));
      }
    }
    mergeUncheckedServers();
    replaceCausesOfUncheckedFiles();
  }

  /** Servers without a snapshot are one note, however many projects and plugins declare them. */
  private void mergeUncheckedServers() {
    List<McpServer> servers = new ArrayList<>();
    for (Iterator<Observation> all = observations.iterator(); all.hasNext(); ) {
      Observation observation = all.next();
      if (observation.cause() instanceof UncheckedServers unchecked) {
        servers.addAll(observation.sampleFolder() == null ? unchecked.servers() : List.of());
        all.remove();
      }
    }
    if (!servers.isEmpty()) {
      servers.sort(Comparator.comparing(server -> server.span().path()));
      observations.add(new Observation(new UncheckedServers(servers), false, null));
    }
  }

  /** Checks each project as if started there, and returns the files that this has judged. */
  private Set<Path> surveyNested(List<Path> deepestFirst) {
    Set<Path> claimed = new HashSet<>();
    for (Path project : deepestFirst) {
      Delivery delivery = noted(Loader.load(launch.in(project), ""));
      List<Path> judged = new ArrayList<>();
      for (Cause cause : delivery.causes()) {
        Path file = cause.span().path();
        if (file.startsWith(project) && !claimed.contains(file)) {
          observe(cause);
          judged.add(file);
        } else if (NestedProjects.isAboutInheritance(cause)
            && samples.aroundRoot(project) == null) {
          observations.add(new Observation(cause, true, null));
        }
      }
      for (Item item : delivery.items()) {
        if (item.path().startsWith(project)) {
          judged.add(item.path());
        }
      }
      claimed.addAll(judged);
    }
    return claimed;
  }

  /** A plugin or a folder of samples is named to check its files, seldom to work in it. */
  private boolean isUnlikelyStart() {
    return pluginRoots.contains(launch.folder()) || samples.holdsStart();
  }

  /** A user cannot mend a plugin that somebody else publishes. */
  private boolean isThirdParty(Cause cause, Delivery session) {
    Path file = cause.span().path();
    if (launch.repository().contains(file)) {
      return false;
    }
    for (Item item : session.items()) {
      if (item.kind() == Item.Kind.PLUGIN
          && item.when() != Item.When.NEVER
          && file.startsWith(item.path())) {
        return true;
      }
    }
    return false;
  }

  /** Whatever else was concluded from a file that could not be read is a guess. */
  private void replaceCausesOfUncheckedFiles() {
    Collection<Unchecked> unchecked = launch.workspace().unchecked();
    if (unchecked.isEmpty()) {
      return;
    }
    Set<Path> files = new HashSet<>();
    for (Unchecked one : unchecked) {
      files.add(one.path());
    }
    observations.removeIf(observation -> files.contains(observation.cause().span().path()));
    for (Unchecked one : unchecked) {
      observe(new NotChecked(Span.of(one.path()), one.reason()));
    }
  }

  private void observe(Cause cause) {
    observations.add(new Observation(cause, false, sampleFolderOf(cause.span().path())));
  }

  private @Nullable Path sampleFolderOf(Path file) {
    return loadedAtStart.contains(file) ? null : samples.around(file);
  }

  private Delivery noted(Delivery delivery) {
    crashes.addAll(delivery.crashes());
    for (Item item : delivery.items()) {
      if (item.when() != Item.When.NEVER) {
        arriving.add(item.path());
      }
    }
    return delivery;
  }
}
