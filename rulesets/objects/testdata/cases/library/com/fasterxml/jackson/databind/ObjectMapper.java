package com.fasterxml.jackson.databind;

public class ObjectMapper {
    public native ObjectMapper findAndRegisterModules();

    public native String writeValueAsString(Object value);
}
