import 'swagger-ui-dist/swagger-ui.css';
import type { SwaggerUIBundle as SwaggerUi } from 'swagger-ui-dist';
import bundleUrl from 'swagger-ui-dist/swagger-ui-bundle.js?url';
import './api-docs.css';

declare const SwaggerUIBundle: SwaggerUi;

// Swagger UI comes ready-built, so it is served as it is instead of being bundled again.
const script = document.createElement('script');
script.src = bundleUrl;
script.addEventListener('load', () =>
  SwaggerUIBundle({
    url: '/api/openapi.json',
    dom_id: '#api',
    // Deep links are drawn inside buttons, where a screen reader cannot reach them.
    deepLinking: false,
    defaultModelsExpandDepth: -1,
    filter: true,
    // Its colours for code are too faint to read.
    syntaxHighlight: { activated: false },
    // By default it would send the document to an outside validator.
    validatorUrl: null,
  }),
);
document.head.append(script);
