package io.feedaudit;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.time.Clock;
import java.time.Instant;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("io.feedaudit");

    private static final String RULES = """
            trouble:
            text:
            demo:
            evidence: text
            lists:    text trouble evidence result plan
            fetch:    text trouble evidence content
            content:  text trouble evidence
            verdict:  text evidence
            result:   text evidence verdict
            plan:     evidence verdict result
            store:    text trouble evidence lists verdict result plan
            report:   text trouble evidence lists fetch verdict result plan store
            audit:    text trouble evidence lists fetch verdict result plan store report
            decide:   text trouble evidence lists fetch verdict result plan store report
            review:   text trouble evidence fetch verdict result plan store report decide
            apply:    text trouble evidence lists fetch verdict result plan store audit
            diagnose: text trouble evidence fetch content verdict result audit report
            setup:    text trouble store
            cli:      text trouble evidence lists fetch verdict result plan store report audit decide review apply setup diagnose demo
            """;
    private static final Map<String, String> ALLOWED = RULES.lines()
            .map(line -> line.split(":", 2))
            .collect(Collectors.toMap(rule -> rule[0], rule -> rule[1].strip()));

    static Stream<String> packages() {
        return SOURCE.stream()
                .map(type -> type.getPackageName().split("\\.", -1)[2])
                .distinct();
    }

    @ParameterizedTest
    @MethodSource("packages")
    void packageImportsOnly(String name) {
        assertThat(ALLOWED).as("the rules").containsKey(name);
        String allowed = ALLOWED.get(name);
        String[] packages = Stream.of((name + " " + allowed).strip().split(" ", -1))
                .map(one -> "io.feedaudit." + one + "..")
                .toArray(String[]::new);
        classes()
                .that()
                .resideInAPackage("io.feedaudit." + name + "..")
                .should()
                .onlyDependOnClassesThat(resideInAnyPackage(packages).or(resideOutsideOfPackage("io.feedaudit..")))
                .check(SOURCE);
    }

    @Test
    void packagesHaveNoCycle() {
        slices().matching("io.feedaudit.(**)").should().beFreeOfCycles().check(SOURCE);
    }

    @Test
    void rulesKnowNeitherClockNorInputAndOutput() {
        noClasses()
                .that()
                .resideInAnyPackage("..verdict..", "..content..", "..audit.schedule", "..plan")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Clock.class, Files.class, Socket.class, InetAddress.class)
                .check(SOURCE);
        noClasses().should().callMethod(Instant.class, "now").check(SOURCE);
    }
}
