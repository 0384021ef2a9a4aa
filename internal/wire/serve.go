package wire

// Serving says where a server that has just started can be reached.
type Serving struct {
	// URL is the address of the pages on this machine.
	URL string `json:"url"`
	// LAN says that it is open to the network.
	LAN bool `json:"lan"`
	// Others are the addresses for other devices, the likeliest first.
	Others []string `json:"others"`
}
