package dev.catwalk.agent;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .withImportOption(location -> !location.contains("dev/catwalk/demo/"))
          .importPackages("dev.catwalk");

  private static void forbid(String from, String... to) {
    noClasses()
        .that()
        .resideInAPackage(from)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(to)
        .check(PRODUCT);
  }

  @Test
  void theRuntimeKnowsNeitherBytecodeNorMBeans() {
    forbid("dev.catwalk.runtime..", "dev.catwalk.agent..", "dev.catwalk.jmx..", "org.objectweb..");
  }

  @Test
  void theMBeansKnowOnlyTheRuntime() {
    forbid("dev.catwalk.jmx..", "dev.catwalk.agent..", "org.objectweb..");
  }

  @Test
  void theApiAndTheBridgeNeedOnlyTheJdk() {
    classes()
        .that()
        .resideInAPackage("dev.catwalk.api")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage("dev.catwalk.api", "java..", "org.jspecify..")
        .check(PRODUCT);
    classes()
        .that()
        .haveSimpleNameStartingWith("CatwalkBridge")
        .should()
        .onlyDependOnClassesThat()
        .haveNameMatching("java\\..*|org\\.jspecify\\..*|.*CatwalkBridge\\d+|\\[Ljava\\..*")
        .check(PRODUCT);
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("dev.catwalk.(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void theBridgeAndTheApisLinkHoldTheOnlyStaticState() {
    fields()
        .that()
        .areStatic()
        .and()
        .areDeclaredInClassesThat()
        .haveNameNotMatching(".*CatwalkBridge\\d+|dev.catwalk.api.Link")
        .should()
        .beFinal()
        .check(PRODUCT);
  }
}
