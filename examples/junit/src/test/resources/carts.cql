INSERT INTO shop.carts (customer, item) VALUES ('ada', 'kettle');
