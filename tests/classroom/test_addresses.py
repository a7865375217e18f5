from blockplay.classroom.addresses import ranked


def test_wifi_comes_first_and_what_leads_nowhere_last():
    interfaces = {
        "lo": "127.0.0.1",
        "eth1": "169.254.3.4",
        "docker0": "172.17.0.1",
        "vEthernet (WSL)": "172.20.0.1",
        "eth0": "10.0.0.5",
        "Intel(R) Wi-Fi 6": "192.168.1.20",
    }
    assert ranked(interfaces.items()) == [
        "192.168.1.20",
        "10.0.0.5",
        "172.17.0.1",
        "172.20.0.1",
        "169.254.3.4",
    ]


def test_with_no_network_there_is_only_loopback():
    assert ranked([("lo", "127.0.0.1")]) == ranked([]) == ["127.0.0.1"]
