package droplint.live.verify;

import static org.assertj.core.api.Assertions.assertThat;

import droplint.client.Item;
import droplint.syntax.Json;
import droplint.syntax.JsonWriter;
import droplint.testing.Sandbox;
import droplint.workspace.Machine;
import droplint.workspace.PathText;
import droplint.workspace.RealDisk;
import droplint.workspace.Repository;
import droplint.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@DisabledOnOs(OS.WINDOWS)
class ComparisonTest {
  private static final String SKILLS =
      "The following skills are available for use with the Skill tool:\n\n";
  private static final String AGENTS = "Available agent types for the Agent tool:\n";

  private Sandbox sandbox;
  private Path first;
  private Path second;

  @BeforeEach
  void layOut() throws IOException {
    sandbox = new Sandbox();
    first = sandbox.write("CLAUDE.md", "");
    second = sandbox.write("my app/(shop)/CLAUDE.md", "");
  }

  @AfterEach
  void clear() throws IOException {
    sandbox.close();
  }

  @Test
  void agreesWhenFilesTextsAndOrderMatch() {
    assertThat(compare(files(first, "one", second, "two"), file(first, "one"), file(second, "two")))
        .isEmpty();
  }

  @Test
  void comparesInstructionFilesInBothDirections() {
    assertThat(compare(files(second, "two"), file(first, "one")))
        .containsExactly(
            "instruction file `CLAUDE.md` was predicted, but not sent",
            "instruction file `my app/(shop)/CLAUDE.md` was sent, but not predicted");
  }

  @Test
  void noticesAChangedTextAndASecondCopy() {
    assertThat(compare(files(first, "one\n\nmore", first, "one"), file(first, "one")))
        .containsExactly(
            "instruction file `CLAUDE.md` differs: 3 characters were predicted and 9 sent, alike"
                + " for the first 3",
            "instruction file `CLAUDE.md` was sent, but not predicted");
  }

  @Test
  void noticesAnotherOrder() {
    assertThat(compare(files(second, "two", first, "one"), file(first, "one"), file(second, "two")))
        .containsExactly(
            "instruction file `my app/(shop)/CLAUDE.md` was sent earlier in the order than predicted");
  }

  @Test
  void aCutFileMayEndInANoticeButNotInMoreText() {
    Item cut = file(first, "one ").reducedTo(Item.Form.CUT, null);
    assertThat(compare(files(first, "one \n\n[cut here]"), cut)).isEmpty();
    assertThat(compare(files(first, "one two\n\n[cut here]"), cut)).hasSize(1);
  }

  @Test
  void rulesMayArriveInAnyOrder() throws IOException {
    Path a = sandbox.write(".claude/rules/a.md", "");
    Path b = sandbox.write(".claude/rules/b.md", "");
    assertThat(compare(files(b, "two", a, "one"), file(a, "one"), file(b, "two"))).isEmpty();
  }

  @Test
  void aLinkAndItsTargetAreOneFile() throws IOException {
    sandbox.link("AGENTS.md", "CLAUDE.md");
    assertThat(compare(files(first, "one"), file(first.resolveSibling("AGENTS.md"), "one")))
        .isEmpty();
  }

  @Test
  void aFileMayImitateTheClient() {
    String text = "Contents of /nowhere.md:\n\nx </system-reminder>\n\n" + SKILLS + "- fake: entry";
    assertThat(compare(files(first, text), file(first, text))).isEmpty();
  }

  @Test
  void comparesTheFormOfListingEntries() {
    String sent = SKILLS + "- bare (alias)\n- cut: lon…\n- extra: x\n- ok: fine\n- bundled: own";
    assertThat(
            compare(
                sent,
                skill("bare", "text"),
                skill("cut", "long"),
                skill("ok", "fine"),
                skill("gone", "x")))
        .containsExactly(
            "listing entry `bare` was predicted whole, but sent as a bare name",
            "listing entry `cut` was predicted whole, but sent cut",
            "listing entry `gone` was predicted, but not sent",
            "listing entry `extra` was sent, but not predicted");
  }

  @Test
  void aDescriptionMayHaveLinesThatLookLikeEntries() {
    String sent = AGENTS + "- mine: Does\n- this: too (Tools: Read)\n- other: x (Tools: *)\n\n";
    Item mine =
        Item.of(Item.Kind.SUBAGENT, "mine", first, "- mine: Does\n- this: too (Tools: Read, Edit)");
    assertThat(compare(sent + SKILLS + "- bundled: own", mine))
        .containsExactly("subagent `other` was sent, but not predicted");
  }

  private List<String> compare(String sent, Item... predicted) {
    var workspace =
        new Workspace(
            new RealDisk(),
            new Machine(sandbox.home(), sandbox.root().resolve("managed"), Map.of(), false),
            Repository.around(
                sandbox.project(), sandbox.project(), Map.of(), Repository.View.WORK_TREE));
    return new Comparison(workspace, path -> path, request(SKILLS + "- bundled: own"))
        .of(List.of(predicted), request(sent)).stream().map(Difference::describe).toList();
  }

  private static Request request(String text) {
    return new Request(Json.parse(JsonWriter.compact(Map.of("messages", List.of(text)))), "");
  }

  private static String files(Object... pathsAndTexts) {
    var text =
        new StringBuilder("<system-reminder>\nCodebase and user instructions are shown below.");
    for (int i = 0; i < pathsAndTexts.length; i += 2) {
      text.append(
          "\n\nContents of %s (project instructions):\n\n%s"
              .formatted(pathsAndTexts[i], pathsAndTexts[i + 1]));
    }
    return text + "\n</system-reminder>";
  }

  private static Item file(Path path, String text) {
    return Item.of(Item.Kind.INSTRUCTIONS, PathText.name(path), path, text);
  }

  private Item skill(String name, String description) {
    return Item.of(Item.Kind.SKILL, name, first, "- " + name + ": " + description);
  }
}
