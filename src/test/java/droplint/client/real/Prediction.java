package droplint.client.real;

import com.fasterxml.jackson.databind.JsonNode;
import droplint.client.Item;
import droplint.client.Launch;
import droplint.client.Loader;
import droplint.client.Release;
import droplint.client.Trigger;
import droplint.testing.Case;
import droplint.testing.Sandbox;
import droplint.workspace.Machine;
import droplint.workspace.RealDisk;
import droplint.workspace.Repository;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/**
 * What the model says reaches the API in a case.
 *
 * @param inTheEnd the items at start, and those that the scripted turns bring
 */
record Prediction(Workspace workspace, List<Item> atStart, List<Item> inTheEnd) {
  static Prediction of(Case one, Sandbox sandbox, Path managed) {
    Map<String, String> environment = new HashMap<>(Map.of("PATH", "/usr/bin:/bin"));
    one.spec()
        .at("/run/env")
        .forEachEntry((name, value) -> environment.put(name, sandbox.expand(value.asText())));
    Path folder = sandbox.startFolder();
    var workspace =
        new Workspace(
            new RealDisk(),
            new Machine(sandbox.home(), managed, environment, false),
            Repository.around(folder, folder, environment, Repository.View.WORK_TREE));
    List<Item> items =
        Loader.load(Launch.of(workspace, folder, Release.parse(one.release()), null), "").items();
    List<Item> atStart = items.stream().filter(item -> item.when() == Item.When.START).toList();
    List<Item> inTheEnd = new ArrayList<>(atStart);
    items.stream().filter(item -> isBrought(item, one, sandbox)).forEach(inTheEnd::add);
    return new Prediction(workspace, atStart, inTheEnd);
  }

  /** How often a text occurs in the last request. */
  int count(String text) {
    return inTheEnd.stream().mapToInt(item -> StringUtils.countMatches(item.text(), text)).sum();
  }

  private static boolean isBrought(Item item, Case one, Sandbox sandbox) {
    Trigger trigger = item.when() == Item.When.ON_DEMAND ? item.trigger() : null;
    for (JsonNode turn : one.spec().at("/run/tools")) {
      Path file = Path.of(sandbox.expand(turn.findValue("file_path").asText()));
      Trigger.Access access = turn.has("Read") ? Trigger.Access.READ : Trigger.Access.WRITE;
      if (trigger != null && trigger.firesOn(file, access)) {
        return true;
      }
    }
    return false;
  }
}
