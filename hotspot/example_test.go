package hotspot_test

import (
	"fmt"

	"github.com/jvmadvise/jvmadvise/hotspot"
)

func Example() {
	line, err := hotspot.Parse("java -Xmx4g -Ddb.password=swordfish -Xloggc:gc.log -XX:+PrintGCDateStamps -jar app.jar")
	if err != nil {
		panic(err)
	}
	for _, option := range line.Options {
		fmt.Println(option, option.On(21).Status)
	}
	xlog, _ := line.UnifiedLogging()
	fmt.Println(xlog)
	// Output:
	// -Xmx4g ok
	// -Ddb.password=... unknown
	// -Xloggc:gc.log deprecated
	// -XX:+PrintGCDateStamps refused
	// -Xlog:gc:file=gc.log:time,uptime,level,tags:filecount=0
}
