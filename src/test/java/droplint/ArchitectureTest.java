package droplint;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import droplint.cli.Main;
import droplint.client.Documents;
import droplint.rules.Rule;
import droplint.workspace.Git;
import droplint.workspace.Repository;
import droplint.workspace.Workspace;
import java.io.File;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Holds the arrows of docs/architecture.md. */
class ArchitectureTest {
  private static final JavaClasses SOURCE =
      new ClassFileImporter()
          .importUrl(Main.class.getProtectionDomain().getCodeSource().getLocation());

  @Test
  void packagesUseOnlyThoseBeforeThem() {
    var layers = layeredArchitecture().consideringOnlyDependenciesInLayers();
    for (String name :
        List.of("workspace", "syntax", "client", "rules", "engine", "report", "live", "cli")) {
      layers = layers.layer(name).definedBy("droplint." + name + "..");
    }
    layers
        .whereLayer("workspace")
        .mayNotAccessAnyLayer()
        .whereLayer("syntax")
        .mayOnlyAccessLayers("workspace")
        .whereLayer("client")
        .mayOnlyAccessLayers("workspace", "syntax")
        .whereLayer("rules")
        .mayOnlyAccessLayers("workspace", "syntax", "client")
        .whereLayer("engine")
        .mayOnlyAccessLayers("workspace", "syntax", "client", "rules")
        .whereLayer("report")
        .mayOnlyAccessLayers("workspace", "syntax", "client", "rules", "engine")
        .whereLayer("live")
        .mayOnlyAccessLayers("workspace", "syntax", "client")
        .check(SOURCE);
  }

  @Test
  void areasOfTheModelFormNoCycle() {
    slices().matching("droplint.client.(*)..").should().beFreeOfCycles().check(SOURCE);
  }

  @Test
  void theModelReadsOnlyThroughTheWorkspace() {
    noClasses()
        .that()
        .resideInAnyPackage(
            "droplint.syntax..",
            "droplint.client..",
            "droplint.rules..",
            "droplint.engine..",
            "droplint.report..")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Files.class, File.class)
        .check(SOURCE);
  }

  @Test
  void rulesReadNoFileAndParseNothing() {
    noClasses()
        .that()
        .areAssignableTo(Rule.class)
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Workspace.class, Repository.class, Documents.class)
        .orShould()
        .callMethodWhere(
            describe("a parser", (JavaMethodCall call) -> call.getName().equals("parse")))
        .check(SOURCE);
  }

  @Test
  void onlyLiveOpensASocket() {
    noClasses()
        .that()
        .resideOutsideOfPackage("droplint.live..")
        .should()
        .dependOnClassesThat()
        .haveNameMatching("java\\.net\\.(?!URI).*|com\\.sun\\.net\\..*")
        .check(SOURCE);
  }

  @Test
  void onlyLiveAndGitStartAProgram() {
    noClasses()
        .that()
        .resideOutsideOfPackage("droplint.live..")
        .and()
        .doNotBelongToAnyOf(Git.class)
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(ProcessBuilder.class)
        .check(SOURCE);
  }
}
