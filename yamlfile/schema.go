package yamlfile

import (
	"reflect"

	"github.com/goccy/go-yaml"
)

// A Schema is a JSON Schema, for editors to check and complete a file with.
type Schema struct {
	Dialect     string             `json:"$schema,omitempty"`
	Description string             `json:"description,omitempty"`
	Type        []string           `json:"type,omitempty"`
	Items       *Schema            `json:"items,omitempty"`
	Properties  map[string]*Schema `json:"properties,omitempty"`
	Required    []string           `json:"required,omitempty"`
	// Additional is false for a struct, and else the schema of a map's values.
	Additional any `json:"additionalProperties,omitempty"`
}

// SchemaOf describes what Decode takes for T, from the tags yaml, doc and required.
func SchemaOf[T any](description string) *Schema {
	schema := schemaOf(reflect.TypeFor[T]())
	schema.Dialect, schema.Description = "http://json-schema.org/draft-07/schema#", description
	return schema
}

func schemaOf(t reflect.Type) *Schema {
	scalar := []string{"string", "number", "boolean"}
	switch {
	case t == reflect.TypeFor[Text]():
		return &Schema{Type: scalar}
	case t == reflect.TypeFor[Named]():
		return &Schema{Type: []string{"object"}, Additional: &Schema{Type: scalar}}
	// Any other type that decodes itself takes a scalar or a list of them.
	case reflect.PointerTo(t).Implements(reflect.TypeFor[yaml.NodeUnmarshaler]()):
		return &Schema{Type: append(scalar, "array"), Items: &Schema{Type: scalar}}
	}
	switch t.Kind() {
	case reflect.Pointer:
		return schemaOf(t.Elem())
	case reflect.Bool:
		return &Schema{Type: []string{"boolean"}}
	case reflect.Int:
		return &Schema{Type: []string{"integer"}}
	case reflect.Slice:
		return &Schema{Type: []string{"array"}, Items: schemaOf(t.Elem())}
	case reflect.Map:
		return &Schema{Type: []string{"object"}, Additional: schemaOf(t.Elem())}
	case reflect.Struct:
		return structSchema(t)
	}
	return &Schema{Type: scalar}
}

func structSchema(t reflect.Type) *Schema {
	schema := &Schema{Type: []string{"object"}, Properties: map[string]*Schema{}, Additional: false}
	for field := range t.Fields() {
		if key := field.Tag.Get("yaml"); key != "" && key != "-" {
			schema.Properties[key] = schemaOf(field.Type)
			schema.Properties[key].Description = field.Tag.Get("doc")
			if field.Tag.Get("required") != "" {
				schema.Required = append(schema.Required, key)
			}
		}
	}
	return schema
}
