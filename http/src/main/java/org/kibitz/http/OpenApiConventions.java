package org.kibitz.http;

import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.util.List;
import java.util.Locale;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.security.SecurityScheme;

/** Adds to the generated OpenAPI what holds for every route: the tokens, the form of errors, and enums in lower case. */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public class OpenApiConventions implements OASFilter {
    /** The scanner takes a resource's {@code RoutingContext} parameter for its body. */
    private static final String CONTEXT = "RoutingContext";

    @Override
    public Operation filterOperation(Operation operation) {
        if (operation.getRequestBody() != null
                && operation.getRequestBody().getContent().getMediaTypes().values().stream()
                        .anyMatch(type -> type.getSchema() != null
                                && String.valueOf(type.getSchema().getRef()).endsWith("/" + CONTEXT))) {
            operation.setRequestBody(null);
        }
        operation
                .getResponses()
                .addAPIResponse("default", OASFactory.createAPIResponse().ref("Problem"));
        return operation;
    }

    @Override
    public Schema filterSchema(Schema schema) {
        List<Object> values = schema.getEnumeration();
        return values == null
                ? schema
                : schema.enumeration(values.stream()
                        .map(value -> value instanceof String name ? name.toLowerCase(Locale.ROOT) : value)
                        .toList());
    }

    @Override
    public void filterOpenAPI(OpenAPI api) {
        api.getComponents().removeSchema(CONTEXT);
        Schema problem = OASFactory.createSchema().ref("/api/schemas/problem.json");
        api.addSecurityRequirement(OASFactory.createSecurityRequirement())
                .addSecurityRequirement(OASFactory.createSecurityRequirement().addScheme("bearer"))
                .addSecurityRequirement(OASFactory.createSecurityRequirement().addScheme("urlToken"))
                .getComponents()
                .addSecurityScheme(
                        "bearer",
                        OASFactory.createSecurityScheme()
                                .type(SecurityScheme.Type.HTTP)
                                .scheme("bearer"))
                .addSecurityScheme(
                        "urlToken",
                        OASFactory.createSecurityScheme()
                                .type(SecurityScheme.Type.APIKEY)
                                .in(SecurityScheme.In.QUERY)
                                .name("token")
                                .description("For a GET only"))
                .addResponse(
                        "Problem",
                        OASFactory.createAPIResponse()
                                .description("The request was not served, and detail says why")
                                .content(OASFactory.createContent()
                                        .addMediaType(
                                                Problem.MEDIA_TYPE,
                                                OASFactory.createMediaType().schema(problem))));
    }
}
