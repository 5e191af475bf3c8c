package org.kibitz.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final List<String> SERVICES = List.of("ingest", "feature", "eval", "timing", "rating", "dashboard");
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.kibitz");

    private static String[] packages(Stream<String> names) {
        return names.map(name -> "org.kibitz." + name + "..").toArray(String[]::new);
    }

    @Test
    void logicKnowsNothingOfKafkaOrQuarkus() {
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "..shell..", "..api..", "org.kibitz.http..", "org.kibitz.messaging..", "org.kibitz.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "org.apache.kafka..",
                        "io.quarkus..",
                        "io.smallrye..",
                        "io.vertx..",
                        "io.micrometer..",
                        "jakarta..",
                        "org.eclipse.microprofile..",
                        "org.kibitz.messaging..",
                        "org.kibitz..shell..")
                .check(CLASSES);
    }

    @Test
    void onlyTheCommandAndTheTrainersDependOnAService() {
        for (String service : SERVICES) {
            noClasses()
                    .that()
                    .resideOutsideOfPackages(packages(Stream.of(service, "cli", "training")))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(Stream.of(service)))
                    .check(CLASSES);
        }
    }

    @Test
    void onlyKafkasPublicApiIsUsed() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..internals..")
                .check(CLASSES);
    }

    @Test
    void chessStandsAlone() {
        noClasses()
                .that()
                .resideInAPackage("org.kibitz.chess..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages(Stream.of("events", "stage", "models")))
                .check(CLASSES);
    }
}
