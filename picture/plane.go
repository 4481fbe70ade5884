package picture

import "math"

type point struct{ x, y float64 }

func (p point) plus(q point) point    { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point   { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point { return point{p.x * k, p.y * k} }
func (p point) length() float64       { return math.Sqrt(p.x*p.x + p.y*p.y) }
func (p point) unit() point           { return p.times(1 / max(p.length(), 1e-9)) }
func (p point) turned() point         { return point{-p.y, p.x} }

// onCircle goes clockwise from the right, on a circle of radius 1.
func onCircle(turns float64) point {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	return point{cos, sin}
}

type box struct{ x, y, w, h float64 }

// at returns the point that lies the given shares across and down the box.
func (b box) at(across, down float64) point { return point{b.x + across*b.w, b.y + down*b.h} }

func (b box) centre() point { return b.at(0.5, 0.5) }

func (b box) contains(p point) bool { return b.x < p.x && p.x < b.x+b.w && b.y < p.y && p.y < b.y+b.h }

func (b box) grown(by float64) box {
	return box{x: b.x - by, y: b.y - by, w: b.w + 2*by, h: b.h + 2*by}
}

func boxAround(centre, size point) box {
	return box{x: centre.x - size.x/2, y: centre.y - size.y/2, w: size.x, h: size.y}
}

// holding returns the largest box of a shape that fits, centred.
func (b box) holding(shape point) box {
	size := shape.times(min(b.w/shape.x, b.h/shape.y))
	return box{x: b.x + (b.w-size.x)/2, y: b.y + (b.h-size.y)/2, w: size.x, h: size.y}
}

func (b box) shortSide() float64 { return min(b.w, b.h) }
