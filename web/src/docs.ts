import SwaggerUI from "swagger-ui-dist/swagger-ui-es-bundle.js";
import "swagger-ui-dist/swagger-ui.css";

// By default Swagger UI sends the schema's address to an outside validator.
SwaggerUI({ url: "/openapi.json", dom_id: "#reference", validatorUrl: null });
