package droplint.rules;

import static org.assertj.core.api.Assertions.assertThat;

import droplint.syntax.Json;
import droplint.syntax.Node;
import droplint.syntax.Span;
import droplint.syntax.Yaml;
import droplint.workspace.Source;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ObjectEditsTest {
  @Test
  void addsAMemberInTheStyleOfTheJson() {
    assertThat(closed("a.json", "{\"type\":\"command\"}"))
        .isEqualTo("{\"type\":\"command\",\"onFailure\":\"block\"}");
    assertThat(closed("a.json", "{ \"type\": \"command\" }"))
        .isEqualTo("{ \"type\": \"command\", \"onFailure\": \"block\" }");
    assertThat(closed("a.json", "{\r\n\t\"type\": \"command\"\r\n}"))
        .isEqualTo("{\r\n\t\"type\": \"command\",\r\n\t\"onFailure\": \"block\"\r\n}");
  }

  @Test
  void addsAMemberInTheStyleOfTheYaml() {
    assertThat(closed("a.md", "- type: command\n  command: x # why\n"))
        .isEqualTo("- type: command\n  command: x # why\n  onFailure: block\n");
    assertThat(closed("a.md", "- type: command\n  command: |\n    x\n"))
        .isEqualTo("- type: command\n  onFailure: block\n  command: |\n    x\n");
    assertThat(closed("a.md", "- {type: command}\n"))
        .isEqualTo("- {type: command, onFailure: block}\n");
  }

  @Test
  void addsAnyValueToAnyJsonObject() {
    assertThat(apply(ObjectEdits.addMember(object("a.json", "{}"), "env", "{}")))
        .isEqualTo("{\"env\": {}}");
    assertThat(apply(ObjectEdits.addMember(object("a.json", "{\n  \"a\": [1]\n}"), "env", "{}")))
        .isEqualTo("{\n  \"a\": [1],\n  \"env\": {}\n}");
  }

  @Test
  void wrapsAFlatHook() {
    assertThat(wrapped("a.json", "{\"matcher\": \"Bash\", \"type\": \"x\"}"))
        .isEqualTo("{\"matcher\": \"Bash\", \"hooks\": [{\"type\": \"x\"}]}");
    assertThat(wrapped("a.json", "{\n \"type\": \"x\",\n \"a\": 1\n}"))
        .isEqualTo("{\n \"hooks\": [\n  {\n   \"type\": \"x\",\n   \"a\": 1\n  }\n ]\n}");
    assertThat(wrapped("a.md", "- matcher: Bash\n  type: x\n  a: |\n    b\n"))
        .isEqualTo("- matcher: Bash\n  hooks:\n    - type: x\n      a: |\n        b\n");
  }

  private static String closed(String file, String text) {
    return apply(ObjectEdits.addWord(object(file, text), "onFailure", "block"));
  }

  private static String wrapped(String file, String text) {
    return apply(ObjectEdits.wrapInList(object(file, text), "hooks", "matcher"));
  }

  private static Node object(String file, String text) {
    Source source = Source.of(Path.of(file), text);
    return file.endsWith(".json")
        ? Json.parse(source).root()
        : Yaml.parse(source).root().items().get(0);
  }

  private static String apply(Edit edit) {
    var replace = (Edit.Replace) edit;
    Span span = replace.span();
    return new StringBuilder(span.source().text())
        .replace(span.start(), span.end(), replace.text())
        .toString();
  }
}
