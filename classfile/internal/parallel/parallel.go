// Package parallel spreads many small, independent jobs over the processors.
package parallel

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// For calls work for 0 to n-1, and starts no more calls once ctx ends.
func For(ctx context.Context, n int, work func(i int)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(n, runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < n && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				work(i)
			}
		})
	}
	workers.Wait()
}

// Do runs jobs side by side, and waits for them.
func Do(jobs ...func()) { For(context.Background(), len(jobs), func(i int) { jobs[i]() }) }
