package droplint.client.real.generated;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/** Makes a project from a seed, in the format of a conformance case. */
public final class Projects {
  static final List<String> FOLDERS =
      List.of("project", "project/src", "project/src/api", "project/lib");

  private Projects() {}

  /** The same seed always gives the same project. */
  public static ObjectNode generate(long seed) {
    var draft = new Draft(seed);
    var settings = new SettingsFiles(draft);
    new InstructionFiles(draft).write();
    new DefinitionFiles(draft).write();
    settings.write();

    ObjectNode spec = new ObjectMapper().createObjectNode().put("name", "seed-" + seed);
    spec.set("files", draft.files());
    ObjectNode run = spec.putObject("run");
    boolean inSubfolder = draft.chance(20);
    if (inSubfolder) {
      run.put("cwd", "src");
    }
    if (draft.chance(25)) {
      settings.addVariable(run.putObject("env"));
    }
    if (draft.chance(80)) {
      touch(draft, draft.pick(inSubfolder ? FOLDERS.subList(1, 3) : FOLDERS), run);
    }
    return spec;
  }

  /** The canaries in a project's files. */
  public static List<String> canaries(JsonNode spec) {
    return Draft.CANARY
        .matcher(spec.get("files").toString())
        .results()
        .map(match -> match.group())
        .distinct()
        .toList();
  }

  private static void touch(Draft draft, String folder, ObjectNode run) {
    String file = folder + "/" + draft.pick("main.ts", "main.py", "[id]/page.ts");
    String path = file.replaceFirst("^project", "{project}");
    ObjectNode turn = run.putArray("tools").addObject();
    if (draft.chance(70)) {
      draft.write(file, "code\n");
      turn.putObject("Read").put("file_path", path);
    } else {
      run.putArray("args").add("--permission-mode").add("acceptEdits");
      turn.putObject("Write").put("file_path", path).put("content", "code\n");
    }
  }
}
