package droplint.client.real;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import droplint.client.Item;
import droplint.client.Launch;
import droplint.client.Loader;
import droplint.client.Release;
import droplint.client.Trigger;
import droplint.client.real.generated.Projects;
import droplint.live.verify.Comparison;
import droplint.live.verify.Difference;
import droplint.live.verify.Request;
import droplint.testing.Case;
import droplint.testing.Sandbox;
import droplint.workspace.Machine;
import droplint.workspace.RealDisk;
import droplint.workspace.Repository;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/**
 * One project, put to the real client and to the model. Call {@link #of} inside a {@link Jail}.
 *
 * @param faults where the two disagree
 * @param arrives how often each canary really arrives, for those that the model gets wrong
 */
record Trial(JsonNode spec, List<String> faults, Map<String, Integer> arrives) {
  private static final Map<String, Request> BASELINES = new HashMap<>();

  static Trial of(JsonNode spec, String release) throws Exception {
    var one = new Case("generated", spec, release, spec);
    Request baseline = baseline(release);
    try (Sandbox sandbox = one.layOut()) {
      Launch launch = launch(one, sandbox);
      List<Item> items;
      // The model goes first, since the client changes the project and the home folder.
      AutoCloseable managed = Jail.manage(sandbox);
      try (managed) {
        items = Loader.load(launch, "").items();
        List<Item> atStart = items.stream().filter(item -> item.when() == Item.When.START).toList();
        List<Item> inTheEnd = new ArrayList<>(atStart);
        inTheEnd.addAll(touched(items, spec, sandbox));
        Session session = Session.run(one, sandbox);
        var comparison = new Comparison(launch.workspace(), path -> path, baseline);
        Request last = session.last();
        Set<Difference> differences =
            new LinkedHashSet<>(comparison.of(atStart, session.requests().get(0)));
        // Entries that join the listing later are reworded on the way; the canaries cover them.
        comparison.of(inTheEnd, last).stream()
            .filter(difference -> difference.part() == Difference.Part.INSTRUCTIONS)
            .forEach(differences::add);
        return judged(spec, differences, inTheEnd, last);
      }
    }
  }

  private static Trial judged(
      JsonNode spec, Set<Difference> differences, List<Item> predicted, Request last) {
    List<String> faults = new ArrayList<>(differences.stream().map(Difference::describe).toList());
    Map<String, Integer> arrives = new LinkedHashMap<>();
    String expected = predicted.stream().map(Item::text).collect(Collectors.joining("\n"));
    String sent = String.join("\n", last.strings());
    for (String canary : Projects.canaries(spec)) {
      int wanted = StringUtils.countMatches(expected, canary);
      int seen = StringUtils.countMatches(sent, canary);
      if (seen != wanted) {
        arrives.put(canary, seen);
        faults.add("%s was predicted %d times, and sent %d times".formatted(canary, wanted, seen));
      }
    }
    return new Trial(spec, faults, arrives);
  }

  private static List<Item> touched(List<Item> items, JsonNode spec, Sandbox sandbox) {
    JsonNode turn = spec.at("/run/tools/0");
    if (turn.isMissingNode()) {
      return List.of();
    }
    Path file = Path.of(sandbox.expand(turn.findValue("file_path").asText()));
    Trigger.Access access = turn.has("Read") ? Trigger.Access.READ : Trigger.Access.WRITE;
    return items.stream()
        .filter(item -> item.when() == Item.When.ON_DEMAND && item.trigger() != null)
        .filter(item -> item.trigger().firesOn(file, access))
        .toList();
  }

  private static Launch launch(Case one, Sandbox sandbox) {
    Map<String, String> environment = new HashMap<>(Map.of("PATH", "/usr/bin:/bin"));
    one.spec().at("/run/env").forEachEntry((name, value) -> environment.put(name, value.asText()));
    Path folder = sandbox.startFolder();
    var workspace =
        new Workspace(
            new RealDisk(),
            new Machine(sandbox.home(), Jail.MANAGED, environment, false),
            Repository.around(folder, folder, environment, Repository.View.WORK_TREE));
    return Launch.of(workspace, folder, Release.parse(one.release()), null);
  }

  private static Request baseline(String release) throws Exception {
    if (!BASELINES.containsKey(release)) {
      JsonNode spec = new ObjectMapper().readTree("{\"files\": {}}");
      var empty = new Case("generated", spec, release, spec);
      try (Sandbox sandbox = empty.layOut()) {
        BASELINES.put(release, Session.run(empty, sandbox).last());
      }
    }
    return BASELINES.get(release);
  }
}
