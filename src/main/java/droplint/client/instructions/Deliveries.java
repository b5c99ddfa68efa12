package droplint.client.instructions;

import droplint.client.Trigger;
import droplint.client.UnlessTrigger;
import droplint.client.instructions.InstructionFile.Role;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Collects what the passes over instruction files find, less the repeats that the client drops.
 * Between passes it compares paths as they are written, and for AGENTS.md also texts.
 */
final class Deliveries {
  private final List<Loaded> files = new ArrayList<>();
  private final Map<Path, Loaded> byPath = new HashMap<>();
  private final Map<Path, Loaded> ofNestedAgentsByPath = new HashMap<>();
  private final Map<String, List<Loaded>> projectFilesByText = new HashMap<>();

  List<Loaded> files() {
    return files;
  }

  /** The file whose equal text makes an AGENTS.md, or one of its imports, needless. */
  @Nullable Loaded twinOf(InstructionFile owner, Content content) {
    for (Loaded twin : projectFilesByText.getOrDefault(content.text(), List.of())) {
      InstructionFile other = twin.owner();
      boolean isCompared =
          other.nested()
              ? other.role() == Role.CLAUDE && owner.folder().startsWith(other.folder())
              : twin.isAtStart() && (owner.nested() || other.role() != Role.AGENTS);
      if (isCompared) {
        return twin;
      }
    }
    return null;
  }

  /** Adds a file that loads at start, or else by a trigger. */
  void add(Loaded file, @Nullable Trigger trigger) {
    InstructionFile owner = file.owner();
    boolean isOfAgents = owner.role() == Role.AGENTS;
    Path path = file.isOwn(Role.RULE) ? file.realPath() : file.path();
    Loaded samePath = byPath.get(path);
    boolean hasArrived = samePath != null && samePath.isAtStart();
    if (isOfAgents && (hasArrived || twinOf(owner, file.content()) != null)) {
      return;
    }
    if (trigger != null) {
      file.triggers().add(isOfAgents ? unlessTwinBelow(file, trigger) : trigger);
    }
    if (owner.isInProject()) {
      projectFilesByText.putIfAbsent(file.content().text(), new ArrayList<>());
      Objects.requireNonNull(projectFilesByText.get(file.content().text())).add(file);
    }
    Loaded earlier =
        (isOfAgents && owner.nested() ? ofNestedAgentsByPath : byPath).putIfAbsent(path, file);
    if (earlier == null) {
      files.add(file);
    } else if (trigger == null) {
      earlier.triggers().clear();
    } else if (!earlier.isAtStart()) {
      earlier.triggers().addAll(file.triggers());
    }
  }

  /** A nested AGENTS.md is compared with the CLAUDE files all the way down to the touched file. */
  private Trigger unlessTwinBelow(Loaded file, Trigger trigger) {
    List<Trigger> rivals = new ArrayList<>();
    for (Loaded twin : projectFilesByText.getOrDefault(file.content().text(), List.of())) {
      if (file.givesWayTo(twin) && twin.owner().folder().startsWith(file.owner().folder())) {
        // Its other triggers are those of other files that import it.
        rivals.add(twin.triggers().get(0));
      }
    }
    return UnlessTrigger.of(trigger, rivals, "a CLAUDE file with the same text");
  }
}
