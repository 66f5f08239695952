package dev.ringside.app;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.core.domain.properties.HasParameterTypes.Predicates.rawParameterTypes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.AccessTarget.CodeUnitAccessTarget;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.ringside.app.script.ScriptFiles;
import dev.ringside.app.ui.frame.model.Changes;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses APP =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.ringside.app");
  private static final String[] OPEN_TO_ALL =
      Stream.of(
              "api",
              "assist..",
              "base",
              "config",
              "command",
              "cql..",
              "data..",
              "access",
              "language",
              "observe",
              "schema",
              "topology",
              "types..")
          .map(name -> "dev.ringside.engine." + name)
          .toArray(String[]::new);

  @Test
  void theEngineIsSeenThroughItsApiAndItsValues() {
    var insides =
        resideInAPackage("dev.ringside.engine..").and(resideOutsideOfPackages(OPEN_TO_ALL));
    noClasses()
        .that()
        .resideOutsideOfPackage("..backend.embedded")
        .should()
        .dependOnClassesThat(insides)
        .check(APP);
    noClasses()
        .should()
        .dependOnClassesThat(
            insides.and(resideOutsideOfPackages("..engine.runtime", "..engine.env")))
        .check(APP);
  }

  @Test
  void onlyTheWindowUsesJavaFx() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..app.ui..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("javafx..")
        .check(APP);
  }

  @Test
  void viewModelsNeedNoWindow() {
    noClasses()
        .that()
        .haveSimpleNameEndingWith("Model")
        .or()
        .resideInAPackage("..ui.frame.model")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("javafx.scene..", "javafx.stage..", "javafx.application..")
        .check(APP);
  }

  @Test
  void noSubscriberGoesDeafAfterItsFirstCall() {
    noClasses()
        .that()
        .doNotBelongToAnyOf(Changes.class)
        .should()
        .callMethodWhere(
            target(name("subscribe"))
                .and(target(rawParameterTypes(Runnable.class)))
                .and(target(owner(assignableTo(ObservableValue.class)))))
        .check(APP);
  }

  @Test
  void onlyTheLauncherChoosesABackEnd() {
    noClasses()
        .that()
        .resideOutsideOfPackages("..launcher", "..backend.embedded", "..backend.driver")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("..backend.embedded", "..backend.driver")
        .check(APP);
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("dev.ringside.app.(**)").should().beFreeOfCycles().check(APP);
  }

  /**
   * So a command that is added later is confined in a lesson too. The exceptions make a temporary
   * file, and put a number after a name that has been resolved.
   */
  @Test
  void onlyScriptFilesTurnsANameInAStatementIntoAPath() {
    DescribedPredicate<JavaAccess<?>> namesAFile =
        describe(
            "takes a file's name",
            access ->
                access.getTarget() instanceof CodeUnitAccessTarget called
                    && called.getRawParameterTypes().stream()
                        .anyMatch(type -> type.isEquivalentTo(String.class))
                    && !called.getOwner().isEquivalentTo(ScriptFiles.class)
                    && (called
                            .getFullName()
                            .matches("java\\.io\\.(\\w*File\\w*|Print\\w+)\\.<init>.*")
                        || (called.getRawReturnType().isEquivalentTo(Path.class)
                            && !called.getOwner().equals(access.getOriginOwner()))));
    noClasses()
        .that()
        .resideInAnyPackage("..app.script..", "..app.course..", "..app.transfer..")
        .and()
        .haveNameNotMatching(".*\\.(ScriptFiles|Spool|ErrorFile|ExportFiles)")
        .should()
        .accessTargetWhere(namesAFile)
        .orShould()
        .dependOnClassesThat()
        .haveNameMatching("java\\.net\\..*|java\\.lang\\.Process.*|.*\\.core\\.Connector")
        .check(APP);
  }

  @Test
  void noFolderHoldsMoreClassesThanFitAGlance() {
    Map<String, Long> sizes =
        new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .importPackages("dev.ringside")
                .stream()
                .filter(type -> type.isTopLevelClass() && !type.getName().endsWith("package-info"))
                .collect(groupingBy(JavaClass::getPackageName, counting()));
    assertThat(sizes)
        .allSatisfy((folder, size) -> assertThat(size).as(folder).isLessThanOrEqualTo(25));
  }
}
