package org.kibitz.http;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.jboss.jandex.ClassInfo;
import org.jboss.jandex.DotName;
import org.jboss.jandex.IndexView;
import org.jboss.jandex.RecordComponentInfo;
import org.jspecify.annotations.Nullable;

/** Tells OpenAPI what NullAway knows of a record: a component is either {@code @Nullable} or required. */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public class OpenApiNullability implements OASFilter {
    private final IndexView index;

    public OpenApiNullability(IndexView index) {
        this.index = index;
    }

    @Override
    public void filterOpenAPI(OpenAPI api) {
        List<ClassInfo> records =
                index.getKnownClasses().stream().filter(ClassInfo::isRecord).toList();
        api.getComponents()
                .getSchemas()
                .forEach((name, schema) -> records.stream()
                        .filter(record -> describes(name, schema, record))
                        .findFirst()
                        .ifPresent(record -> components(record).forEach(component -> mark(schema, component))));
    }

    /** A schema has its record's simple name, and a number if that is taken. */
    private boolean describes(String name, Schema schema, ClassInfo record) {
        return name.replaceFirst("\\d+$", "").equals(record.simpleName())
                && schema.getProperties() != null
                && components(record).map(RecordComponentInfo::name).allMatch(schema.getProperties()::containsKey);
    }

    private Stream<RecordComponentInfo> components(ClassInfo record) {
        return record.recordComponents().stream()
                .flatMap(component -> component.accessor().hasAnnotation(JsonUnwrapped.class)
                        ? components(index.getClassByName(component.type().name()))
                        : Stream.of(component));
    }

    private static void mark(Schema schema, RecordComponentInfo component) {
        String name = component.name();
        if (component.type().hasAnnotation(DotName.createSimple(Nullable.class))) {
            schema.addProperty(
                    name,
                    OASFactory.createSchema()
                            .addAnyOf(schema.getProperties().get(name))
                            .addAnyOf(OASFactory.createSchema().addType(Schema.SchemaType.NULL)));
        } else if (!component.accessor().hasAnnotation(JsonInclude.class)
                && !requireNonNullElse(schema.getRequired(), List.of()).contains(name)) {
            schema.addRequired(name);
        }
    }
}
