package droplint.engine;

import static org.assertj.core.api.Assertions.assertThat;

import droplint.client.Cause;
import droplint.client.ClientData;
import droplint.client.Crash;
import droplint.client.Launch;
import droplint.rules.Area;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;
import droplint.testing.InSandbox;
import droplint.workspace.Disk;
import droplint.workspace.Machine;
import droplint.workspace.RealDisk;
import droplint.workspace.Repository;
import droplint.workspace.Workspace;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CrashTest extends InSandbox {
  @Test
  void aCrashInOneRuleHidesNoOtherFinding() throws IOException {
    sandbox.write("CLAUDE.md", "@./gone.md\n");
    sandbox.write(".mcp.json", "{,}");
    Rule<Cause> crashing =
        new Rule<>("import-missing", Cause.class) {
          @Override
          protected Diagnostic describe(Cause cause, Wording words) {
            throw new IllegalStateException("a secret");
          }
        };
    var linter =
        new Linter(
            Configuration.NONE,
            List.of(),
            cause ->
                Area.ruleFor(cause).id().equals(crashing.id()) ? crashing : Area.ruleFor(cause));

    Result result = linter.check(launchOn(new RealDisk()));

    assertThat(result.findings())
        .extracting(Finding::rule)
        .containsExactly("mcp-config-unparsable");
    assertThat(result.crashes())
        .singleElement()
        .extracting(Crash::describe)
        .asString()
        .startsWith(
            "internal error in the rule import-missing (IllegalStateException at CrashTest.java:")
        .doesNotContain("a secret");
  }

  @Test
  void aCrashInOneAreaOfTheModelHidesNoOtherArea() throws IOException {
    sandbox.write("CLAUDE.md", "Text.\n");
    sandbox.write(".mcp.json", "{,}");

    Result result =
        new Linter(Configuration.NONE, List.of())
            .check(launchOn(failingOn("CLAUDE.md", new IllegalStateException())));

    assertThat(result.findings())
        .extracting(Finding::rule)
        .containsExactly("mcp-config-unparsable");
    assertThat(result.crashes()).extracting(Crash::part).containsExactly("instruction files");
  }

  @Test
  void anUnreadableOrVanishedFileIsAFinding() throws IOException {
    sandbox.write("CLAUDE.md", "Text.\n");
    sandbox.write(".mcp.json", "{,}");

    for (var failure :
        Map.of(
                new AccessDeniedException(""),
                "permission is denied",
                new NoSuchFileException(""),
                "it vanished")
            .entrySet()) {
      Result result =
          new Linter(Configuration.NONE, List.of())
              .check(launchOn(failingOn("CLAUDE.md", failure.getKey())));

      assertThat(result.findings())
          .extracting(Finding::rule)
          .containsExactly("mcp-config-unparsable", "file-not-checked");
      assertThat(result.findings().get(1).diagnostic().message()).contains(failure.getValue());
    }
  }

  /** Tests may run as root, whom no mode stops. */
  private static Disk failingOn(String name, Exception failure) {
    return (Disk)
        java.lang.reflect.Proxy.newProxyInstance(
            Disk.class.getClassLoader(),
            new Class<?>[] {Disk.class},
            (proxy, method, arguments) -> {
              if (method.getName().equals("bytes") && ((Path) arguments[0]).endsWith(name)) {
                throw failure;
              }
              return method.invoke(new RealDisk(), arguments);
            });
  }

  private Launch launchOn(Disk disk) {
    Path project = sandbox.project();
    var machine = new Machine(sandbox.home(), sandbox.root().resolve("managed"), Map.of(), false);
    return Launch.of(
        new Workspace(
            disk,
            machine,
            Repository.around(project, project, Map.of(), Repository.View.WORK_TREE)),
        project,
        ClientData.newestRelease(),
        null);
  }
}
