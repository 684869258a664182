package yamlfile_test

import (
	"fmt"
	"log"

	"github.com/jvmadvise/jvmadvise/yamlfile"
)

func Example() {
	file, err := yamlfile.Parse("team.yaml", []byte("owner: payments\ngaol: latency\n"))
	if err != nil {
		log.Fatal(err)
	}
	var team struct {
		Owner yamlfile.Text `yaml:"owner"`
		Goal  yamlfile.Text `yaml:"goal"`
	}
	fmt.Println(yamlfile.Decode(file, file.Documents[0], 1, &team))
	// Output: team.yaml:2:1: unknown field "gaol"; did you mean "goal"?
}
