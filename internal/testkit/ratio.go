package testkit

import (
	"slices"
	"testing"
	"time"
)

// Ratio is a benchmark that runs a baseline and a subject in turn, and reports the
// median of the subject's time over the baseline's. A busy machine slows both of a pair alike.
func Ratio(b *testing.B, baseline, subject func()) {
	var ratios, times []float64
	for b.Loop() {
		began := time.Now()
		baseline()
		between := time.Now()
		subject()
		took := time.Since(between).Seconds()
		ratios = append(ratios, took/between.Sub(began).Seconds())
		times = append(times, took)
	}
	slices.Sort(ratios)
	slices.Sort(times)
	b.ReportMetric(ratios[len(ratios)/2], "times-baseline")
	b.ReportMetric(1000*times[len(times)/2], "ms")
	b.ReportMetric(0, "ns/op")
}
