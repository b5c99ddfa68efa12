package droplint.live.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import droplint.syntax.Json;
import droplint.syntax.JsonWriter;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SecretsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      TOOLSETS  | issues    | true  | list_issues lists issues | list_issues lists issues
      TOOLSETS  | issues    | false | list_issues lists issues | list_issues lists ******
      LOGIN     | swordfish | false | Uses swordfish.          | Uses *********.
      LOGIN     | hunter2   | true  | Uses hunter2.            | Uses *******.
      MYSQL_PWD | swordfish | true  | Uses swordfish.          | Uses *********.
      CARD_PIN  | 4821      | true  | Uses 4821.               | Uses ****.
      DEBUG     | true      | false | It is true.              | It is true.
      """)
  void aShortValueIsKeptOnlyIfItIsPlainAndPublished(
      String name, String value, boolean isPublished, String text, String shown) {
    var secrets = new Secrets(isPublished ? value : "");
    secrets.add(name, value);

    assertThat(secrets.mask(text)).isEqualTo(shown);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      run -e GITHUB_PAT=abcd                     | run -e GITHUB_PAT=****
      --header X-Api-Key:abcd                    | --header X-Api-Key:****
      serve sk-a1b2c3d4e5f6g7h8i9j0              | serve sk-********************
      https://mcp.invalid/s/a1b2c3d4e5f6g7h8i9j0 | https://mcp.invalid/s/********************
      npx -y @acme/server-auth:latest ./dist     | npx -y @acme/server-auth:latest ./dist
      """)
  void aCommandIsShownWithoutItsKeys(String command, String shown) {
    var secrets = new Secrets(command);
    secrets.addFromCommand(List.of(command.split(" ", -1)));

    assertThat(secrets.mask(command)).isEqualTo(shown);
  }

  @Test
  void anUnusedDefaultIsMasked() {
    var secrets = new Secrets("");
    secrets.addDefaults("${API_TOKEN:-abcd} ${ROOT:-./dist}");

    assertThat(secrets.mask("abcd ./dist")).isEqualTo("**** ./dist");
  }

  @Test
  void aSchemaStaysValid() {
    String schema = "{\"type\":\"object\"}";
    var secrets = new Secrets("");
    secrets.add("FIELD", "type");
    secrets.add("STORE", "object");

    assertThat(JsonWriter.compact(secrets.mask(Objects.requireNonNull(Json.parse(schema)))))
        .isEqualTo(schema);
  }
}
