package input_test

import (
	"context"
	"fmt"
	"log"
	"path"
	"strings"

	"github.com/jvmadvise/jvmadvise/advisor/input"
)

func ExampleExpand() {
	set, err := input.Expand(context.Background(), []string{"../../testdata/demo/app.jar", "-"}, strings.NewReader("[0.1s] Using G1"), &input.Meter{})
	if err != nil {
		log.Fatal(err)
	}
	defer set.Close()
	for _, file := range set.Files {
		fmt.Println(path.Base(file.Name), "is an archive:", file.Kind == input.Archive)
	}
	// Output:
	// app.jar is an archive: true
	// stdin is an archive: false
}
